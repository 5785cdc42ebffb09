-- A reserved phone takes only the tasks that name its reservation, which lapses unless it is renewed.
ALTER TABLE device ADD COLUMN reservation_id text, ADD COLUMN reserved_until timestamptz;
