-- A dump of a database in the first stored format. Never edit it: later releases must read it.
BEGIN TRANSACTION;
CREATE TABLE annotations (
  check_run_id bigint primary key,
  sent         text not null
);
INSERT INTO "annotations" VALUES(5000000009,'["72bd2ba0-7056-35f3-8187-b310759f6028"]');
INSERT INTO "annotations" VALUES(5000000014,'[]');
CREATE TABLE answers (
  repository text not null,
  question   text not null,
  answer     text not null,
  given_at   bigint not null,
  primary key (repository, question)
);
INSERT INTO "answers" VALUES('5000000002','f76f82c940af8149c9e5e06e0363829e','{"claims":[{"reasoning":"Traced by hand.","path":"shop/total.py","line":null,"quote":"return prices[0]","title":"Only one price counts","body":"It fails on an empty list.","recommendation":"Handle the empty list.","suggestion":null,"severity":"P1","confidence":0.9,"trigger":"constructed","surface":"in","security":null}],"observations":[],"note":null,"byAlternate":false,"grounds":[{"path":"shop/total.py","opening":1435047386,"closing":63845454,"length":2,"fingerprint":"4df32e94a60594fcdddad1704cee46c6"}]}',1904299200000);
INSERT INTO "answers" VALUES('5000000002','5068a2a1502e68aa9c1c363f0e824221','{"dropped":null,"severity":"P1","minor":false,"rank":0,"gap":null,"proposal":null}',1904299200000);
CREATE TABLE declines (
  repository  text not null,
  topic       text not null,
  finding_id  text not null,
  path        text not null,
  title       text not null,
  declined_by text not null,
  reason      text not null,
  declined_at bigint not null,
  primary key (repository, topic, finding_id)
);
INSERT INTO "declines" VALUES('5000000002','pull/1','f-bbb8e','shop/total.py','Only one price counts','writer','Lists hold one price',1904299200000);
CREATE TABLE "flyway_schema_history" (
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
INSERT INTO "flyway_schema_history" VALUES(1,'1','schema','SQL','V1__schema.sql',-307086021,'','2027-01-04 13:34:50.262',12,1);
CREATE TABLE histories (
  repository text not null,
  topic      text not null,
  verb       text not null,
  history    text not null,
  kept_at    bigint not null,
  primary key (repository, topic, verb)
);
INSERT INTO "histories" VALUES('5000000002','pull/1','review','{"base":"3e3eeaa27ae7758da560171ba257e54fdd49c711","head":"a58da9f78162ac46f695f2b1ded474ba00474d71","findings":[{"findingId":"f-bbb8e","path":"shop/total.py","line":2,"endLine":2,"side":"head","severity":"P1","confidence":0.9,"title":"Only one price counts","body":"It fails on an empty list.","agent":"correctness-auditor","reasoning":"Traced by hand.","quote":"    return prices[0]","recommendation":"Handle the empty list.","suggestion":null,"patch":null,"trigger":"constructed","surface":"in","security":false,"state":"declined","stateNote":"Lists hold one price","declinedBy":"writer","verification":"not-needed","folded":false}],"onRemovedLines":[],"reviewedLines":{"shop/total.py":[241821566,1435118500]},"evidence":[]}',1904299201000);
CREATE TABLE marks (
  name   text primary key,
  millis bigint not null
);
CREATE TABLE rate_limits (
  installation_id bigint primary key,
  ends_at         bigint not null
);
CREATE TABLE recovered_deliveries (
  guid         text primary key,
  delivered_at bigint not null
);
CREATE TABLE repositories (
  repository_id   bigint primary key,
  installation_id bigint not null,
  full_name       text not null
);
CREATE TABLE requests (
  id              integer primary key,
  request_key     text not null unique,
  installation_id bigint not null,
  repository_id   bigint not null,
  full_name       text not null,
  number          integer not null,
  received_at     bigint not null,
  due_at          bigint not null,
  failures        integer not null default 0,
  held_until      bigint not null default 0,
  cause           text
);
INSERT INTO "requests" VALUES(1,'delivery-a10a0542-659d-4451-8fde-aee199284c52',5000000003,5000000002,'acme/shop',1,1904299200000,0,0,0,NULL);
INSERT INTO "requests" VALUES(2,'issue_comment-5000000012-0',5000000003,5000000002,'acme/shop',1,1904299200000,0,0,0,NULL);
INSERT INTO "requests" VALUES(3,'delivery-4bb9f112-ecdf-436e-80a4-e006503deed1',5000000003,5000000002,'acme/shop',1,1904299200000,0,0,0,NULL);
INSERT INTO "requests" VALUES(4,'retry-48d05692-dd17-4f99-916d-25a7985b42bd',5000000003,5000000002,'acme/shop',1,1904299201000,1904299231000,0,0,'{"kind":"retry","review":"48d05692-dd17-4f99-916d-25a7985b42bd","wish":{"verb":"review","full":false,"freshSince":0,"focus":"","asked":false,"retries":1},"whileClosed":false}');
INSERT INTO "requests" VALUES(5,'pull_request_review_comment-5000000016-0',5000000003,5000000002,'acme/shop',1,1904299201000,0,0,0,'{"kind":"commanded","sender":"writer","command":{"kind":"review","verb":"review","full":true,"focus":"rounding"},"whileClosed":false,"thread":{"path":"shop/total.py","lines":"line 2","firstComment":null,"text":"Why?"}}');
INSERT INTO "requests" VALUES(6,'issue_comment-5000000019-0',5000000003,5000000002,'acme/shop',1,1904299201000,0,0,0,'{"kind":"commanded","sender":"writer","command":{"kind":"decline","id":"f-none","reason":"Later"},"whileClosed":false,"thread":null}');
INSERT INTO "requests" VALUES(7,'delivery-695c59ee-97ec-494b-ac5c-52f12268feff',5000000003,5000000002,'acme/shop',1,1904299201000,0,0,0,'{"kind":"closed"}');
INSERT INTO "requests" VALUES(8,'delivery-35b906e2-5996-4eb0-9465-9b3140821e26',5000000003,5000000002,'acme/shop',1,1904299201000,0,0,0,'{"kind":"readied"}');
INSERT INTO "requests" VALUES(9,'delivery-15a5974f-98f4-42cd-9533-7755ded1aa1b-5000000002#1',5000000003,5000000002,'acme/shop',1,1904299201000,0,0,0,'{"kind":"access","deleted":false}');
INSERT INTO "requests" VALUES(10,'delivery-77e4f318-6b3d-43cd-800b-221fc1e4b1b2',5000000003,5000000002,'acme/shop',1,1904299201000,0,0,0,'{"kind":"pushed"}');
CREATE TABLE reservations (
  id              text primary key,
  installation_id bigint not null,
  day             integer not null,
  tokens          bigint not null,
  outsider_tokens bigint not null,
  expires_at      bigint not null
);
CREATE TABLE reviews (
  id            integer primary key,
  review_key    text not null unique,
  verb          text not null,
  repository_id bigint not null,
  full_name     text not null,
  number        integer not null,
  head          text not null,
  base_branch   text not null,
  retries       integer not null,
  unended_tries integer not null default 0,
  check_run_id  bigint,
  result        text,
  answered      text not null default '[]',
  begun_at      bigint not null,
  finished_at   bigint
);
INSERT INTO "reviews" VALUES(1,'5c8af6f4-1393-479f-9b79-aba0cb10df15','review',5000000002,'acme/shop',1,'f2751322901364b2b758ae9a04fdc404f4ba6b5d','main',0,0,5000000009,'{
  "schemaVersion": 1,
  "verdict": "approve",
  "verdictReason": "No blocking finding in 1 file.",
  "summary": "Reviewed 1 of 1 changed file. No build or test was run.",
  "base": "3e3eeaa27ae7758da560171ba257e54fdd49c711",
  "head": "f2751322901364b2b758ae9a04fdc404f4ba6b5d",
  "gaps": [],
  "notices": [],
  "findings": [
    {
      "findingId": "f-bbb8e",
      "path": "shop/total.py",
      "line": 2,
      "endLine": 2,
      "side": "head",
      "severity": "P1",
      "confidence": 0.9,
      "title": "Only one price counts",
      "body": "It fails on an empty list.",
      "agent": "correctness-auditor",
      "reasoning": "Traced by hand.",
      "quote": "    return prices[0]",
      "recommendation": "Handle the empty list.",
      "trigger": "constructed",
      "surface": "in",
      "security": false,
      "state": "declined",
      "stateNote": "Lists hold one price",
      "declinedBy": "writer",
      "verification": "verified",
      "folded": false
    }
  ],
  "comments": [],
  "suppressions": [],
  "observations": [],
  "scope": {
    "claim": "1 file to review in full, 0 to spot-check and 0 excluded.",
    "methodology": "Exact checks ran on the added lines of every text file. 2 reviewers on 1 model read the change in 1 part. Reviewers on one model are not independent of each other.",
    "agents": [
      {
        "persona": "correctness-auditor",
        "seat": "default",
        "executionPath": "openai:fake",
        "status": "ok",
        "scope": "1 file: primary reviewer for code"
      },
      {
        "persona": "adversarial-verifier",
        "seat": "default",
        "executionPath": "openai:fake",
        "status": "ok",
        "scope": "1 candidate"
      }
    ],
    "filesIncluded": [
      {
        "path": "shop/total.py"
      }
    ],
    "filesExcluded": [],
    "spotCheck": {
      "files": [],
      "sampling": "none"
    }
  },
  "coverage": [
    {
      "path": "shop/total.py",
      "outcome": "finding"
    }
  ],
  "checks": [],
  "prQuality": {
    "rating": "excellent",
    "notes": "Nothing was found."
  },
  "usage": {
    "calls": 2,
    "longestChain": 2,
    "inputTokens": 1397,
    "cachedTokens": 0,
    "outputTokens": 93,
    "durationMs": 2122,
    "rememberedFiles": 0
  }
}
','["delivery-a10a0542-659d-4451-8fde-aee199284c52"]',1904299200000,1904299200000);
INSERT INTO "reviews" VALUES(2,'48d05692-dd17-4f99-916d-25a7985b42bd','review',5000000002,'acme/shop',1,'a58da9f78162ac46f695f2b1ded474ba00474d71','main',0,0,5000000014,'{
  "schemaVersion": 1,
  "verdict": "incomplete",
  "verdictReason": "1 file not reviewed (shop/tax.py): openai:fake is unavailable (HTTP 503): Down.",
  "summary": "Reviewed 1 of 2 changed files. No build or test was run.",
  "base": "3e3eeaa27ae7758da560171ba257e54fdd49c711",
  "head": "a58da9f78162ac46f695f2b1ded474ba00474d71",
  "gaps": [
    "1 file not reviewed (shop/tax.py): openai:fake is unavailable (HTTP 503): Down."
  ],
  "notices": [
    "A model was out of reach. Gauntlet tries again in 30 seconds, and updates this result."
  ],
  "findings": [
    {
      "findingId": "f-bbb8e",
      "path": "shop/total.py",
      "line": 2,
      "endLine": 2,
      "side": "head",
      "severity": "P1",
      "confidence": 0.9,
      "title": "Only one price counts",
      "body": "It fails on an empty list.",
      "agent": "correctness-auditor",
      "reasoning": "Traced by hand.",
      "quote": "    return prices[0]",
      "recommendation": "Handle the empty list.",
      "trigger": "constructed",
      "surface": "in",
      "security": false,
      "state": "declined",
      "stateNote": "Lists hold one price",
      "declinedBy": "writer",
      "verification": "not-needed",
      "folded": false
    }
  ],
  "comments": [],
  "suppressions": [],
  "observations": [],
  "scope": {
    "claim": "2 files to review in full, 0 to spot-check and 0 excluded.",
    "methodology": "Exact checks ran on the added lines of every text file. No reviewer finished.",
    "agents": [
      {
        "persona": "correctness-auditor",
        "seat": "default",
        "executionPath": "openai:fake",
        "status": "failed",
        "scope": "2 files: primary reviewer for code",
        "note": "openai:fake is unavailable (HTTP 503): Down"
      }
    ],
    "filesIncluded": [
      {
        "path": "shop/tax.py"
      },
      {
        "path": "shop/total.py"
      }
    ],
    "filesExcluded": [],
    "spotCheck": {
      "files": [],
      "sampling": "none"
    }
  },
  "coverage": [
    {
      "path": "shop/tax.py",
      "outcome": "skipped",
      "note": "openai:fake is unavailable (HTTP 503): Down"
    },
    {
      "path": "shop/total.py",
      "outcome": "finding"
    }
  ],
  "checks": [],
  "prQuality": {
    "rating": "unrated",
    "notes": "Too little was reviewed to rate the change."
  },
  "usage": {
    "calls": 1,
    "longestChain": 1,
    "inputTokens": 0,
    "cachedTokens": 0,
    "outputTokens": 0,
    "durationMs": 335,
    "rememberedFiles": 1
  }
}
','["delivery-4bb9f112-ecdf-436e-80a4-e006503deed1"]',1904299201000,1904299201000);
INSERT INTO "reviews" VALUES(3,'9caecb92-49a9-4d7b-969f-4a3532e098b4','review',5000000002,'acme/shop',1,'a58da9f78162ac46f695f2b1ded474ba00474d71','main',0,0,5000000018,NULL,'[]',1904299201000,NULL);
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
INSERT INTO "scheduled_tasks" VALUES('pull-request','5000000002#1',X'7B22696E7374616C6C6174696F6E4964223A353030303030303030332C227265706F7369746F72794964223A353030303030303030322C2266756C6C4E616D65223A2261636D652F73686F70222C226E756D626572223A317D',1799069702398,0,NULL,1799069702398,NULL,0,NULL,3,NULL);
CREATE TABLE silence (
  repository_id bigint not null,
  branch        text not null,
  silent        boolean not null,
  primary key (repository_id, branch)
);
INSERT INTO "silence" VALUES(5000000002,'main',0);
CREATE TABLE spending (
  installation_id bigint not null,
  day             integer not null,
  tokens          bigint not null,
  outsider_tokens bigint not null,
  primary key (installation_id, day)
);
INSERT INTO "spending" VALUES(5000000003,22040,2627,1490);
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX scheduled_tasks_due on scheduled_tasks (execution_time);
CREATE INDEX requests_waiting on requests (repository_id, number) where cause is not null;
CREATE INDEX reviews_of_pull_request on reviews (repository_id, number, id);
CREATE INDEX reviews_of_head on reviews (repository_id, head);
CREATE INDEX reviews_unfinished on reviews (repository_id) where finished_at is null;
CREATE INDEX reviews_by_name on reviews (lower(full_name), id);
COMMIT;
