ALTER TABLE installation
    ADD COLUMN key_check  bytea,  -- opens only with the installation's secret key
    ADD COLUMN rewound_at timestamptz NOT NULL DEFAULT '-infinity';  -- when a store was last found to be an older copy

ALTER TABLE task
    DROP CONSTRAINT task_hold_check,
    -- `needs_human` is Fairy's own hold, after a rewind.
    ADD CONSTRAINT task_hold_check CHECK (hold IN ('paused', 'taken_over', 'cancelled', 'needs_human')),
    ADD COLUMN hold_reason text,
    ADD COLUMN first_step  integer NOT NULL DEFAULT 0,  -- lower numbers are taken, whatever its workflow remembers
    ADD COLUMN stalled_by  text,  -- the outage that it is waiting out
    ADD COLUMN alive_until timestamptz;  -- of a task that belongs to a command, which keeps moving this on

ALTER TABLE schedule
    ADD COLUMN paused    boolean,  -- as Temporal last had it, for a restore
    ADD COLUMN synced_at timestamptz;
