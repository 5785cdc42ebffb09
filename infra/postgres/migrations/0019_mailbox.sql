-- Frames on their way to a recognition worker, and its answers. A row is sealed, and is deleted when it is read.
CREATE UNLOGGED TABLE mailbox (
    recipient text NOT NULL,
    sender    text NOT NULL,
    body      bytea NOT NULL,
    sent_at   timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE mailbox ALTER body SET STORAGE EXTERNAL;  -- sealed bytes do not compress
