-- What lists and the overview show of each review and trial, so that they parse no result. The key
-- is that of the review or the trial, and a trial's verb is "trial". The excerpts are JSON. A retry
-- after an outage has the key of its first try.
create table runs (
  id            ${id},
  run_key       text not null unique,
  first_try     text,
  repository_id bigint not null,
  full_name     text not null,
  number        integer not null,
  verb          text not null,
  head          text not null,
  title         text not null,
  asked_at      bigint not null,
  ended_at      bigint,
  verdict       text,
  headline      text,
  incomplete    boolean not null default false,
  tokens        bigint not null default 0,
  cost          double precision,
  excerpts      text not null default '{}'
);
create index runs_of_pull_request on runs (repository_id, number, id);
create index runs_by_time on runs (asked_at);
create index runs_by_first_try on runs (first_try);

-- Each finding once, however many runs repeat it: its last state, and what a person made of it.
create table findings (
  repository_id bigint not null,
  number        integer not null,
  verb          text not null,
  finding_id    text not null,
  state         text not null,
  raised_at     bigint not null,
  mark          text,
  marked_by     text,
  primary key (repository_id, number, verb, finding_id)
);

-- One pull request of a trial. The estimate and the result are JSON.
create table trials (
  id              ${id},
  trial_key       text not null,
  run_key         text not null unique,
  installation_id bigint not null,
  repository_id   bigint not null,
  full_name       text not null,
  number          integer not null,
  title           text not null,
  created_at      bigint not null,
  queued          boolean not null default false,
  tries           integer not null default 0,
  estimate        text,
  result          text
);
create index trials_by_key on trials (trial_key);

-- The id is a hash of the cookie, and the credential is sealed with a key that only the cookie gives.
create table sessions (
  session_id text primary key,
  login      text,
  credential text not null,
  expires_at bigint not null
);
