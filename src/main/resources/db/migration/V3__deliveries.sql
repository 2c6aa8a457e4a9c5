-- The webhook that brought a request, for the log. Empty for what Gauntlet asks of itself.
alter table requests add column delivery text not null default '';
