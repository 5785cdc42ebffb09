-- What `prepare` read the goal to mean.
ALTER TABLE task ADD COLUMN intent jsonb;
