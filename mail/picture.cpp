#include "mail/picture.hpp"

#include <cairo.h>
#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>
#include <span>

#include "dice/crypto.hpp"
#include "mail/gmime.hpp"
#include "replay/map_svg.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr int usual_pixels = 1400;
constexpr int most_pixels = 3000;
// With more than this, counters cannot be read in a picture of the whole map.
constexpr int most_places_in_sight = 700;
// With more than this, even one player's forces may be too far apart. The picture then reaches so far from its centre.
constexpr int most_places_in_a_scene = 3000;
constexpr int scene_reach = 800;
constexpr std::size_t pictures_kept = 4;

// The latest first, since where it has come to matters more than where it began.
std::vector<Place> battles_in(const Pack& pack, const Transcript& news) {
    std::vector<Place> places;
    for (auto entry = news.entries.rbegin(); entry != news.entries.rend() && places.size() < 12; ++entry) {
        for (const Event& event : read_entry(pack, *entry).events) {
            const auto* told = std::get_if<Told>(&event);
            if (told != nullptr && told->place && pack[told->place].point &&
                std::ranges::count(places, told->place) == 0)
                places.push_back(told->place);
        }
    }
    return places;
}

std::vector<Place> scene_of(const Outlook& outlook, const Transcript& news, bool& of_battles) {
    std::vector<Place> places = battles_in(outlook.box->pack(), news);
    of_battles = !places.empty();
    if (of_battles) return places;
    for (const View::SeenPiece& piece : outlook.view.pieces) {
        if (outlook.player && outlook.founding.players[*outlook.player].seats.has(piece.seat))
            places.push_back(piece.at);
    }
    return places;
}

// The reader's place that is nearest to an enemy. For a spectator it may be either side's.
Place front_of(const Outlook& outlook) {
    const Pack& pack = *outlook.view.pack;
    Place front;
    double least = 0;
    for (const View::SeenPiece& own : outlook.view.pieces) {
        if (!pack[own.at].point || (outlook.player && !outlook.founding.players[*outlook.player].seats.has(own.seat)))
            continue;
        for (const View::SeenPiece& other : outlook.view.pieces) {
            const std::optional<Point>& there = pack[other.at].point;
            if (!there || pack[other.seat].side == pack[own.seat].side) continue;
            const double gap = std::hypot(there->x - pack[own.at].point->x, there->y - pack[own.at].point->y);
            if (!front || gap < least) std::tie(front, least) = std::pair(own.at, gap);
        }
    }
    return front;
}

// A scene too wide for its counters to be read is cut down to the latest battle, or else to the front.
std::vector<Place> legible_part(const Outlook& outlook, std::vector<Place> places, bool of_battles) {
    const Pack& pack = *outlook.view.pack;
    std::erase_if(places, [&](Place place) { return !pack[place].point; });
    const Place centre = of_battles && !places.empty() ? places.front() : front_of(outlook);
    if (!centre) return places;
    const auto is_far = [&](Place place) {
        const std::optional<Point>& there = pack[place].point;
        return !there || std::max(std::abs(there->x - pack[centre].point->x),
                                  std::abs(there->y - pack[centre].point->y)) > scene_reach;
    };
    std::erase_if(places, is_far);
    places.push_back(centre);
    for (const View::SeenPiece& piece : outlook.view.pieces) {
        if (!is_far(piece.at)) places.push_back(piece.at);
    }
    return places;
}

// The players of a game with no hidden pieces all get the same picture, and drawing it is most of a letter's work.
std::string kept_png_of(const std::string& svg, int pixels) {
    static std::mutex mutex;
    static std::deque<std::pair<std::string, std::string>> kept;
    const std::string name = sha256(svg) + std::to_string(pixels);
    const std::scoped_lock lock(mutex);
    for (const auto& [known, png] : kept) {
        if (known == name) return png;
    }
    kept.emplace_front(name, png_of(svg, pixels));
    if (kept.size() > pictures_kept) kept.pop_back();
    return kept.front().second;
}

// Fewer shades make a much smaller file, which matters in a mailbox that gets hundreds.
void use_fewer_shades(cairo_surface_t* surface) {
    cairo_surface_flush(surface);
    const std::span bytes(
        cairo_image_surface_get_data(surface),
        static_cast<std::size_t>(cairo_image_surface_get_stride(surface)) * cairo_image_surface_get_height(surface));
    for (unsigned char& byte : bytes) byte = (byte & 0xF8U) | 0x04U;
    cairo_surface_mark_dirty(surface);
}

}  // namespace

std::string png_of(const std::string& svg, int pixels) {
    const Owned<RsvgHandle> drawing(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr));
    gboolean has_box = FALSE;
    RsvgRectangle box{};
    if (drawing)
        rsvg_handle_get_intrinsic_dimensions(drawing.get(), nullptr, nullptr, nullptr, nullptr, &has_box, &box);
    if (has_box == FALSE || box.width <= 0 || box.height <= 0) refuse("The map cannot be drawn.");
    const double scale = pixels / std::max(box.width, box.height);
    const RsvgRectangle frame{0, 0, std::ceil(box.width * scale), std::ceil(box.height * scale)};
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(frame.width), static_cast<int>(frame.height)),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> brush(cairo_create(surface.get()), cairo_destroy);
    cairo_set_source_rgb(brush.get(), 1, 1, 1);
    cairo_paint(brush.get());
    std::string png;
    const auto append = [](void* bytes, const unsigned char* data, unsigned int size) {
        static_cast<std::string*>(bytes)->append(data, data + size);
        return CAIRO_STATUS_SUCCESS;
    };
    if (rsvg_handle_render_document(drawing.get(), brush.get(), &frame, nullptr) == FALSE)
        refuse("The map cannot be drawn.");
    use_fewer_shades(surface.get());
    if (cairo_surface_write_to_png_stream(surface.get(), append, &png) != CAIRO_STATUS_SUCCESS)
        refuse("The map cannot be written.");
    return png;
}

std::vector<Place> focus_of(const Outlook& outlook, const Transcript& news) {
    const int places = outlook.box->pack().places.size();
    if (places <= most_places_in_sight) return {};
    bool of_battles = false;
    const std::vector<Place> scene = scene_of(outlook, news, of_battles);
    return places > most_places_in_a_scene ? legible_part(outlook, scene, of_battles) : scene;
}

std::string map_picture(const Outlook& outlook, const Transcript& news, bool whole) {
    const int places = outlook.box->pack().places.size();
    if (places == 0) return {};
    MapOptions options;
    if (!whole) options.focus = focus_of(outlook, news);
    // Among so many counters, the eye needs leading to the fights.
    if (!options.focus.empty()) options.battles = battles_in(outlook.box->pack(), news);
    const int pixels = whole ? most_pixels : usual_pixels;
    options.sketch = !map_is_legible(*outlook.view.pack, options, pixels);
    return kept_png_of(map_svg(outlook.view, options), pixels);
}

}  // namespace estafette
