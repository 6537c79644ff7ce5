#include "store/batches.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "store/connection.hpp"

namespace estafette::store {
namespace {

// With more, a busy server has no orders left to adjudicate while the disk syncs.
constexpr std::size_t largest_batch = 16;

// False if SQLite has rolled back the whole transaction, as it may on a full disk.
bool undo_job(Connection& pen) {
    return pen.try_to_run("ROLLBACK TO job") && pen.try_to_run("RELEASE job");
}

}  // namespace

// It lives on the stack of the thread that waits for it.
struct Batches::Errand {
    enum class Call { Done, Lead };

    const std::string& game;
    const Job& job;
    std::exception_ptr thrown;
    std::promise<Call> promise;

    // Its thread may return at once, so the promise is moved out first.
    void call(Call why) { std::promise<Call>(std::move(promise)).set_value(why); }

    bool run(Writing& writing) noexcept {
        try {
            return job(writing);
        } catch (...) {
            thrown = std::current_exception();
            return false;
        }
    }
};

void Batches::write(const std::string& game, const Job& job) {
    Errand own{game, job};
    std::future<Errand::Call> called = own.promise.get_future();
    std::unique_lock lock(guard_);
    waiting_.push_back(&own);
    const bool is_first = !std::exchange(has_leader_, true);
    lock.unlock();
    if (is_first || called.get() == Errand::Call::Lead) lead();
    if (own.thrown) std::rethrow_exception(own.thrown);
}

std::size_t Batches::queuing() {
    const std::scoped_lock lock(guard_);
    return waiting_.size();
}

// The leader's own errand is the first that waits.
void Batches::lead() noexcept {
    Errands batch;
    take_next(batch);
    try {
        run(batch);
    } catch (const std::exception& failure) {
        for (Errand* errand : batch) {
            if (!errand->thrown) errand->thrown = std::make_exception_ptr(Failure(failure.what()));
        }
    }
    std::unique_lock lock(guard_);
    Errand* next = waiting_.empty() ? nullptr : waiting_.front();
    has_leader_ = next != nullptr;
    lock.unlock();
    if (next != nullptr) next->call(Errand::Call::Lead);
    batch.pop_front();
    for (Errand* errand : batch) errand->call(Errand::Call::Done);
}

void Batches::run(Errands& batch) {
    Writing writing(store_);
    if (!batch.front()->run(writing)) return;
    Connection& pen = writing.connection();
    while (batch.size() < largest_batch && take_next(batch)) {
        pen.run("SAVEPOINT job");
        if (batch.back()->run(writing)) {
            pen.run("RELEASE job");
        } else if (!undo_job(pen)) {
            throw Failure(pen.last_failure().empty() ? "The database could not be written." : pen.last_failure());
        }
    }
    writing.commit();
}

bool Batches::take_next(Errands& batch) {
    const std::scoped_lock lock(guard_);
    const auto next = std::ranges::find_if(waiting_, [&](const Errand* errand) {
        return std::ranges::none_of(batch, [&](const Errand* taken) { return taken->game == errand->game; });
    });
    if (next == waiting_.end()) return false;
    batch.splice(batch.end(), waiting_, next);
    return true;
}

}  // namespace estafette::store
