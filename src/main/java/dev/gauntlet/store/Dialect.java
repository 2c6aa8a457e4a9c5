package dev.gauntlet.store;

import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import java.util.Map;

/**
 * All that differs between the two databases. Every query is written for both.
 *
 * @param types the placeholders of the migrations
 */
record Dialect(Map<String, String> types, JdbcCustomization scheduling) {
  static Dialect sqlite() {
    return new Dialect(
        Map.of("id", "integer primary key", "bytes", "blob", "time", "timestamp"),
        new DefaultJdbcCustomization(false) {
          @Override
          public String getQueryLimitPart(int limit) {
            return " LIMIT " + limit;
          }
        });
  }

  static Dialect postgreSql() {
    return new Dialect(
        Map.of(
            "id", "bigint generated always as identity primary key",
            "bytes", "bytea",
            "time", "timestamp with time zone"),
        new PostgreSqlJdbcCustomization(false, false));
  }
}
