#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

// For the store's own files only. Every error of SQLite's comes out as a Failure.
namespace estafette::store {

struct Blob {
    std::string_view bytes;
};

class Connection;

// A statement that is being run.
class Rows {
public:
    template <class... Values>
    Rows(SQLite::Statement& statement, Connection& connection, const Values&... values)
        : statement_(statement), connection_(connection) {
        (bind(values), ...);
    }
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows() { statement_.tryReset(); }

    bool next();
    [[nodiscard]] std::string text(int column) const { return statement_.getColumn(column).getString(); }
    [[nodiscard]] int number(int column) const { return statement_.getColumn(column).getInt(); }
    [[nodiscard]] std::int64_t large_number(int column) const { return statement_.getColumn(column).getInt64(); }

private:
    void bind(std::int64_t number) { statement_.bind(++bound_, number); }
    void bind(std::string_view text) { statement_.bind(++bound_, std::string(text)); }
    void bind(Blob blob);
    template <class Value>
    void bind(const std::optional<Value>& value) {
        value ? bind(*value) : statement_.bind(++bound_);
    }

    SQLite::Statement& statement_;
    Connection& connection_;
    int bound_ = 0;
};

// For one thread at a time.
class Connection {
public:
    explicit Connection(std::string path);

    // `sql` is a literal: it is prepared once, and the values fill its question marks.
    template <class... Values>
    Rows query(std::string_view sql, const Values&... values) {
        return Rows(prepared(sql), *this, values...);
    }
    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
    }
    // The first column of the first row.
    template <class... Values>
    std::optional<std::string> text(std::string_view sql, const Values&... values) {
        Rows rows = query(sql, values...);
        return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
    }

    // The id of the row that was last inserted.
    [[nodiscard]] std::int64_t last_row() const { return database_.getLastInsertRowid(); }

    bool try_to_run(std::string_view sql) noexcept;
    void run_script(const std::string& sql);
    void use_write_ahead_log();
    // Ends the transaction, if there is one. False if the connection is no longer fit for use.
    bool roll_back() noexcept;

    [[nodiscard]] const std::string& path() const { return path_; }
    // Why a statement failed, if one has since that was last forgotten.
    [[nodiscard]] const std::string& last_failure() const { return last_failure_; }
    void forget_failure() { last_failure_.clear(); }

private:
    friend class Rows;
    SQLite::Statement& prepared(std::string_view sql);

    std::string path_;
    std::string last_failure_;
    SQLite::Database database_;
    std::map<std::string_view, SQLite::Statement> statements_;
};

[[noreturn]] void fail_as_foreign(const std::string& path);

}  // namespace estafette::store
