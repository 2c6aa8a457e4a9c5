-- One schema for SQLite and PostgreSQL. store.Dialect fills in the types that differ.

-- db-scheduler's own table.
create table scheduled_tasks (
  task_name            text not null,
  task_instance        text not null,
  task_data            ${bytes},
  execution_time       ${time} not null,
  picked               boolean not null,
  picked_by            text,
  last_success         ${time},
  last_failure         ${time},
  consecutive_failures integer,
  last_heartbeat       ${time},
  version              bigint not null,
  priority             smallint,
  primary key (task_name, task_instance)
);
create index scheduled_tasks_due on scheduled_tasks (execution_time);

-- The inbox. Times are milliseconds since 1970. The cause is JSON, and is erased once the request
-- is done; the key stays, so that a webhook that comes again is known. After a failed try, a
-- request brings no job back before held_until.
create table requests (
  id              ${id},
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
create index requests_waiting on requests (repository_id, number) where cause is not null;

-- Installations for which no job starts, as GitHub has asked.
create table rate_limits (
  installation_id bigint primary key,
  ends_at         bigint not null
);

-- Every repository that has data here or a mirror on some node.
create table repositories (
  repository_id   bigint primary key,
  installation_id bigint not null,
  full_name       text not null
);

-- Named times: when a chore is next due, and how far GitHub's list of deliveries has been read.
create table marks (
  name   text primary key,
  millis bigint not null
);

-- Failed deliveries that have been read from that list.
create table recovered_deliveries (
  guid         text primary key,
  delivered_at bigint not null
);

-- The result is the published JSON. "answered" lists the keys of the requests that it answers.
create table reviews (
  id            ${id},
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
create index reviews_of_pull_request on reviews (repository_id, number, id);
create index reviews_of_head on reviews (repository_id, head);
create index reviews_unfinished on reviews (repository_id) where finished_at is null;
create index reviews_by_name on reviews (lower(full_name), id);

-- A JSON list with a hash of each annotation, in the order of sending.
create table annotations (
  check_run_id bigint primary key,
  sent         text not null
);

-- A day is counted from 1970, in UTC. The totals include the reservations.
create table spending (
  installation_id bigint not null,
  day             integer not null,
  tokens          bigint not null,
  outsider_tokens bigint not null,
  primary key (installation_id, day)
);

-- Model calls in flight.
create table reservations (
  id              text primary key,
  installation_id bigint not null,
  day             integer not null,
  tokens          bigint not null,
  outsider_tokens bigint not null,
  expires_at      bigint not null
);

-- What each branch's settings last said while they were sound.
create table silence (
  repository_id bigint not null,
  branch        text not null,
  silent        boolean not null,
  primary key (repository_id, branch)
);

-- A repository is GitHub's numeric id, or the path of a local .git folder. A topic is one pull
-- request or branch.

-- A cache of readings and verifications, by a hash of what was asked.
create table answers (
  repository text not null,
  question   text not null,
  answer     text not null,
  given_at   bigint not null,
  primary key (repository, question)
);

create table histories (
  repository text not null,
  topic      text not null,
  verb       text not null,
  history    text not null,
  kept_at    bigint not null,
  primary key (repository, topic, verb)
);

create table declines (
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
