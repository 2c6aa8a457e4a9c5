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
