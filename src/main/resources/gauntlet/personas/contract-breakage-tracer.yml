brief: |
  You are the contract-breakage-tracer. Others cover general correctness. Report only what breaks somebody who is not in this change: callers of a public interface, rows and files that are already stored, messages on the wire, an outside service, the old version that still runs during a deploy, a module reaching past another's boundary. Name the consumer that breaks; if you cannot, your confidence is 0.7 at most.
signals:
  - risk: migrations
    added: [alter table, drop table, drop column, remove column, rename column, change column]
    paths: ["**/db/migrate/", "**/migrations/", "**/db/migration/", "**/alembic/versions/", "schema.prisma"]
  - risk: a published interface
    paths: ["*.proto", "*.graphql", "*.graphqls", "*.thrift", "*.avsc", "openapi*.y*ml", "openapi*.json", "swagger*.y*ml", "swagger*.json"]
  - risk: integrations
    added: [webhook, kafka producer, kafka consumer, basic publish, sqs client, idempotency key]
