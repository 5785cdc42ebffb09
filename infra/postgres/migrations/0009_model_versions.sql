-- What each run of retraining made. In use is the last promoted one that comes from the shipped weights of this release.
CREATE TABLE model_version (
    number     integer PRIMARY KEY,
    run_id     text NOT NULL UNIQUE,
    parent     integer NOT NULL,  -- 0: the shipped weights
    shipped    jsonb NOT NULL,    -- the digests of those
    digests    jsonb NOT NULL,    -- by network; the files are in the artifact store
    samples    text NOT NULL,     -- a digest of the samples and their labels
    verdict    text NOT NULL CHECK (verdict IN ('promoted', 'refused', 'rolled_back')),
    trials     jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
