-- db-scheduler's own table.
create table scheduled_tasks (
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
create index scheduled_tasks_due on scheduled_tasks (execution_time);

-- Times are milliseconds since 1970. The result is the published JSON.
create table reviews (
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
create index reviews_of_pull_request on reviews (repository_id, number, id);
create index reviews_by_name on reviews (full_name, id);

-- What each branch's settings last said while they were sound.
create table silence (
  repository_id bigint not null,
  branch        text not null,
  silent        boolean not null,
  primary key (repository_id, branch)
);
