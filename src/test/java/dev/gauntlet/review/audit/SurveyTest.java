package dev.gauntlet.review.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.fake.ScratchRepository;
import dev.gauntlet.git.ChangedFile;
import dev.gauntlet.git.Checkout;
import dev.gauntlet.git.Edit;
import dev.gauntlet.review.change.Change;
import dev.gauntlet.review.scope.Tiers;
import dev.gauntlet.settings.Environment;
import dev.gauntlet.settings.OperatorSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyTest {
  private static ChangedFile added(String path, String line) {
    return new ChangedFile(
        path,
        path,
        Optional.empty(),
        Optional.empty(),
        ChangedFile.Content.TEXT,
        List.of(new Edit(1, List.of(), 1, List.of(line))),
        List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          app/models/cart.rb          | x = 1                    | general cruft idioms data-validation security
          app/views/a.json.jbuilder   | json.id 1                | general cruft idioms data-validation security
          spec/cart_spec.rb           | stub_request(:get, url)  | general cruft test-quality idioms
          db/migrate/1_add.rb         | add_column :a, :b        | general cruft data-validation security
          README.md                   | See https://example.com  | general cruft
          config/puma.rb              | threads 5, 5             | general cruft
          config/routes.rb            | resources :carts         | general cruft security
          config/settings.yml         | hook: https://x.example  | general cruft security
          .github/workflows/ci.yml    | on: push                 | general cruft security
          """)
  void theSkipTable(String path, String line, String lanes) {
    assertThat(
            Stream.of(Lane.values())
                .filter(lane -> lane.concerns(added(path, line)))
                .map(Lane::word))
        .containsExactly(lanes.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          db/migrate/1_add.rb                   | add_column :a, :b                      | migration
          db/migrate/1_add.rb                   | add_column :users, :role               | migration, authorization
          app/policies/cart_policy.rb           | true                                   | authorization
          app/controllers/a_controller.rb       | before_action :require_logged_in_user  | authorization
          config/routes.rb                      | namespace :admin do                    | authorization
          app/models/cart.rb                    | total_cents / 100                      | money or units
          app/models/cart.rb                    | weight_kg * 2                          | money or units
          app/models/cart.rb                    | Net::HTTP.get(uri)                     | external integration
          app/controllers/webhooks_controller.rb| head :ok                               | external integration
          spec/cassettes/a.yml                  | body: 1                                | external integration
          spec/cart_spec.rb                     | stub_request(:get, url)                | external integration
          Gemfile                               | gem "stripe"                           | external integration
          app/controllers/a_controller.rb       | before_action :load_author             | ''
          app/models/cart.rb                    | recent_percents = 1                    | ''
          app/models/cart.rb                    | '# authorize the payment'              | ''
          config/routes.rb                      | resources :carts                       | ''
          docs/webhooks.md                      | Refunds                                | ''
          """)
  void theRiskNote(String path, String line, String categories) {
    assertThat(String.join(", ", Survey.riskOf(added(path, line)).categories()))
        .isEqualTo(categories);
  }

  @Test
  void eachProjectGetsItsStackAndEveryBypassIsFound(@TempDir Path folder) {
    var rails =
        List.of(
            "update_column",
            "update_columns",
            "update_all",
            "update_attribute",
            "insert_all",
            "upsert_all",
            "increment_counter",
            "decrement_counter",
            "update_counters",
            "toggle!",
            "touch",
            "delete_all",
            "connection.execute",
            "exec_query");
    var repository =
        ScratchRepository.in(folder)
            .write("shop/Gemfile", "gem 'rails'\n")
            .write("site/manage.py", "import django\n")
            .write("bank/pom.xml", "<groupId>org.springframework.boot</groupId>\n")
            .write("shop/lib/old.rb", "a.update_all(b)\n")
            .branch()
            .write(
                "shop/lib/old.rb",
                """
                a.update_all(b)
                # a.delete_all
                a.update!(b)
                belongs_to :a, touch: true
                list.insert(1, 2)
                """)
            .write(
                "shop/app/jobs/a_job.rb",
                rails.stream().map(call -> "a." + call + "(b)\n").collect(Collectors.joining()))
            .write("shop/app/controllers/admin/a_controller.rb", "a.save(validate: false)\n")
            .write("shop/db/migrate/1_a.rb", "safety_assured do\n")
            .write("site/a/views.py", "A.objects.filter(a=1).update(b=2)\noptions.update(c)\n")
            .write("bank/src/A.java", "@Modifying\n")
            .write("web/a.ts", "await db.$executeRaw`a`\n")
            .write("cmd/a.go", "db.UpdateColumn(a)\n")
            .write("tools/a.py", "bulk_create(a)\nrun('DELETE FROM a')\n")
            .commit("Change");

    try (var opened = Checkout.at(repository.folder()).repository()) {
      var operator = OperatorSettings.from(new Environment(Map.of()));
      var base = repository.git("rev-parse", "main");
      var change = new Change(opened, base, base, repository.git("rev-parse", "HEAD"), "");
      var files = opened.diff(base, change.head(), operator.limits());
      var survey = Survey.of(change, files, Tiers.of(change, files, operator.defaults()));

      assertThat(survey.stacks())
          .extracting(Stack::name)
          .containsExactly("django", "general", "go", "node", "rails", "spring");
      var others =
          Stream.of(
              "validate: false medium",
              "safety_assured low",
              "update high",
              "@Modifying medium",
              "$executeRaw medium",
              "UpdateColumn medium",
              "DELETE FROM medium");
      assertThat(survey.bypasses())
          .extracting(call -> call.call() + " " + call.risk().word())
          .containsExactlyInAnyOrderElementsOf(
              Stream.concat(rails.stream().map(call -> call + " medium"), others).toList());
    }
  }
}
