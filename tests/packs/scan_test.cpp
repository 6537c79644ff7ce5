#include "host/scratch.hpp"
#include "host/uploads.hpp"
#include "packs/checking.hpp"

namespace estafette::packs {
namespace {

using namespace std::string_literals;

// Our canvas has Lisbon at 226, 1221 and Porto at 313, 766. This scan is half that size, with a margin of 10.
std::vector<File> scan_files(const std::string& points = "Lisbon,123,620.5\nPorto,166.5,393\n") {
    return {{"map.png", png_of_size(1200, 1000)}, {"points.csv", "Place,Scan x,Scan y\n" + points}};
}

void expect_matrix(const Checked& checked, const std::array<double, 6>& matrix) {
    ASSERT_EQ(told_of(checked), "");
    for (std::size_t i = 0; i < matrix.size(); ++i) EXPECT_NEAR(checked.placing->matrix[i], matrix[i], 1e-6) << i;
}

TEST(PackScan, TwoPointsGiveItsScaleAndMargin) {
    expect_matrix(checked_as("wellington", scan_files()), {2, 0, 0, 2, -20, -20});
}

TEST(PackScan, ThreePointsUndoAStretch) {
    const Pack pack = read_pack(dump_json(our_pack_called("wellington")));
    std::string points;
    for (const char* name : {"Lisbon", "Gerona", "Almería"}) {
        const Point point = *pack[pack.place(name)].point;
        points += fmt::format("{},{},{}\n", name, point.x / 2.0, point.y / 4.0);
    }
    expect_matrix(checked_as("wellington", scan_files(points)), {2, 0, 0, 4, 0, 0});
}

TEST(PackScan, WhatCannotBePlacedIsAFault) {
    EXPECT_EQ(told_of(checked_as("wellington", scan_files("Lisbon,1,1\n"))),
              "points.csv: A scan needs at least two points. Four, near its corners, are best.");
    EXPECT_EQ(told_of(checked_as("wellington", scan_files("Lisbon,1300,1\nForce Pool,1,1\n"))),
              "points.csv, row 2: 1300 is off the scan, which is 1200 pixels wide.\n"
              "points.csv, row 3: Force Pool is not a place on the map.");
    expect_told(
        "wellington", "map",
        {{png_of_size(9, 9), "map: A scan needs a sheet of points, with the headings \"Place, Scan x, Scan y\"."},
         {png_of_size(12'001, 9), "map: It is 12001 by 9 pixels. A scan is at most 12000 each way."},
         {"\xFF\xD8\xFF\xE0", "map: The picture is damaged or cut short."},
         {"%PDF-1.4", "map: A scan must be a PNG or a JPEG. Save it as one of those."}});
}

TEST(PackScan, ANumberThatACommaHasSplitIsAFault) {
    for (const char* points : {"Lisbon,123,5,620\nPorto,166,393\n", "Lisbon,1,123,620\nPorto,166,393\n"}) {
        EXPECT_EQ(told_of(checked_as("wellington", scan_files(points))),
                  "points.csv, cell D2: This cell is past the last heading. Give its column one, or put quotation "
                  "marks round a cell that has a comma.");
    }
    std::vector<File> files = scan_files();
    files.back().bytes = "Place,Scan x,Scan y,Scan x\nLisbon,123,620,500\nPorto,166,393,600\n";
    EXPECT_EQ(told_of(checked_as("wellington", files)),
              "points.csv, cell D1: Two columns are headed \"Scan x\". Keep one of them.");
}

TEST(PackScan, APhotographTakenOnItsSideIsMeasuredAsItIsShown) {
    const std::string frame = "\xFF\xC0\0\x11\x08\0\x64\0\xC8"s;  // 100 high and 200 wide.
    const std::string turned =
        "\xFF\xE1\0\x1E"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"s;
    EXPECT_EQ(measure_scan("\xFF\xD8" + frame).width, 200);
    EXPECT_EQ(measure_scan("\xFF\xD8" + turned + frame).width, 100);
}

TEST(PackUploads, AScanStaysForItsGamesPlayersAloneAndAnUnusedUploadGoes) {
    const ScratchFolder folder;
    auto now = std::chrono::system_clock::now();
    Host host(folder.file("games.db"), [&] { return now; });
    Uploads uploads(host);
    const Checked checked = checked_as("wellington", scan_files());
    const std::string unused = uploads.keep(checked, scan_files());
    const CreatedGame made =
        host.create({"wellington-1812", {{"Ann", {"allies", "french"}}}, {}, uploads.keep(checked, scan_files())});
    const Caller ann = host.identify(made.game, host.join(made.game, made.invitations[0].code, "up guards").token);
    now += std::chrono::days(Uploads::days_kept + 1);
    uploads.keep(checked_as("wellington", {{"a.json", "{}"}}), {});

    EXPECT_EQ(uploads.scan_for(ann), png_of_size(1200, 1000));
    EXPECT_EQ(uploads.placing_for(ann)->width, 1200);
    EXPECT_FALSE(uploads.placing_for(host.identify(made.game, "")));
    EXPECT_THROW(uploads.scan_for(host.identify(made.game, "")), Refusal);
    EXPECT_THROW(uploads.checked(unused), Refusal);
}

}  // namespace
}  // namespace estafette::packs
