-- Where the API and a phone's worker meet over its screen. Unlogged, so that frames reach no WAL or replica.
CREATE UNLOGGED TABLE live_screen (
    device_id     text PRIMARY KEY,

    -- Written by the API, each time that someone looks.
    watched_until timestamptz NOT NULL DEFAULT '-infinity',
    close_until   timestamptz NOT NULL DEFAULT '-infinity',

    -- Written by the worker.
    showing       text,
    picture       bytea,
    digest        text,
    captured_at   timestamptz,
    last_task     text,
    recording     boolean NOT NULL DEFAULT false  -- a video of `last_task` may yet come from the phone
);
