-- A dump of a database in the first stored format. Never edit it: later releases must read it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE IF NOT EXISTS "flyway_schema_history" (
    "installed_rank" INT NOT NULL PRIMARY KEY,
    "version" VARCHAR(50),
    "description" VARCHAR(200) NOT NULL,
    "type" VARCHAR(20) NOT NULL,
    "script" VARCHAR(1000) NOT NULL,
    "checksum" INT,
    "installed_by" VARCHAR(100) NOT NULL,
    "installed_on" TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f','now')),
    "execution_time" INT NOT NULL,
    "success" BOOLEAN NOT NULL
);
INSERT INTO flyway_schema_history VALUES(1,'1','jobs and reviews','SQL','V1__jobs_and_reviews.sql',1293162800,'','2023-11-14 22:13:20.000',1,1);
CREATE TABLE scheduled_tasks (
  task_name            text not null,
  task_instance        text not null,
  task_data            blob,
  execution_time       timestamp not null,
  picked               boolean not null,
  picked_by            text,
  last_success         timestamp,
  last_failure         timestamp,
  consecutive_failures integer,
  last_heartbeat       timestamp,
  version              bigint not null,
  priority             smallint,
  primary key (task_name, task_instance)
);
INSERT INTO scheduled_tasks VALUES('review','issue_comment-5000000011',X'7b226b6579223a2269737375655f636f6d6d656e742d35303030303030303131222c22696e7374616c6c6174696f6e4964223a353030303030303030332c227265706f7369746f72794964223a353030303030303030322c2266756c6c4e616d65223a2261636d652f73686f70222c226e756d626572223a312c226361757365223a22434f4d4d454e54222c2272656365697665644174223a313739383931383137313132342c22636f6d6d656e746572223a22777269746572222c2266756c6c223a66616c73652c22666f637573223a22726f756e64696e67227d',1700000004221,0,NULL,1700000004221,NULL,0,NULL,3,NULL);
CREATE TABLE reviews (
  id            integer primary key,
  request_key   text not null unique,
  repository_id bigint not null,
  full_name     text not null collate nocase,
  number        integer not null,
  head          text not null,
  base_branch   text not null,
  check_run_id  bigint,
  result        text,
  finished_at   bigint
);
INSERT INTO reviews VALUES(1,'delivery-6bdd1d89-b480-4a5b-87e0-8c0e59d18035',5000000002,'acme/shop',1,'523ee723936792b1635ce723163c9f629ea29f2b','main',5000000008,replace('{\n  "schemaVersion": 1,\n  "verdict": "request-changes",\n  "verdictReason": "1 finding must be fixed before merging.",\n  "summary": "Reviewed 1 of 1 changed file. No build or test was run.",\n  "base": "75a27b20855d1c07826d83964a0a5e4153542fe9",\n  "head": "523ee723936792b1635ce723163c9f629ea29f2b",\n  "gaps": [],\n  "findings": [\n    {\n      "findingId": "f-bbb8e",\n      "path": "shop/total.py",\n      "line": 2,\n      "endLine": 2,\n      "side": "head",\n      "severity": "P1",\n      "confidence": 0.9,\n      "title": "Only one price counts",\n      "body": "It fails on an empty list.",\n      "agent": "correctness-auditor",\n      "reasoning": "Traced by hand.",\n      "quote": "    return prices[0]",\n      "recommendation": "Handle the empty list.",\n      "trigger": "constructed",\n      "surface": "in",\n      "security": false,\n      "state": "new",\n      "verification": "verified",\n      "folded": false\n    }\n  ],\n  "comments": [],\n  "suppressions": [],\n  "scope": {\n    "claim": "1 file in scope, and 0 excluded.",\n    "methodology": "Exact checks ran on the added lines of every text file. 2 reviewers on 1 model read the change in 1 part. Reviewers on one model are not independent of each other.",\n    "agents": [\n      {\n        "persona": "correctness-auditor",\n        "seat": "default",\n        "executionPath": "openai:fake",\n        "status": "ok",\n        "scope": "1 file: primary reviewer for code"\n      },\n      {\n        "persona": "adversarial-verifier",\n        "seat": "default",\n        "executionPath": "openai:fake",\n        "status": "ok",\n        "scope": "1 candidate"\n      }\n    ],\n    "filesIncluded": [\n      {\n        "path": "shop/total.py"\n      }\n    ],\n    "filesExcluded": [],\n    "spotCheck": {\n      "files": [],\n      "sampling": "none"\n    }\n  },\n  "coverage": [\n    {\n      "path": "shop/total.py",\n      "outcome": "finding"\n    }\n  ],\n  "checks": [],\n  "prQuality": {\n    "rating": "needs-work",\n    "notes": "The worst finding is P1."\n  },\n  "usage": {\n    "calls": 2,\n    "longestChain": 2,\n    "inputTokens": 1076,\n    "cachedTokens": 0,\n    "outputTokens": 93,\n    "durationMs": 294\n  }\n}\n','\n',char(10)),1700000000618);
INSERT INTO reviews VALUES(2,'issue_comment-5000000011',5000000002,'acme/shop',1,'523ee723936792b1635ce723163c9f629ea29f2b','main',5000000012,NULL,NULL);
CREATE TABLE silence (
  repository_id bigint not null,
  branch        text not null,
  silent        boolean not null,
  primary key (repository_id, branch)
);
INSERT INTO silence VALUES(5000000002,'main',0);
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX scheduled_tasks_due on scheduled_tasks (execution_time);
CREATE INDEX reviews_of_pull_request on reviews (repository_id, number, id);
CREATE INDEX reviews_by_name on reviews (full_name, id);
COMMIT;
