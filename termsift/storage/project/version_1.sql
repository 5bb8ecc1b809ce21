PRAGMA application_id = 1416849012;

CREATE TABLE steps (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    description TEXT NOT NULL,
    undone BOOLEAN NOT NULL
);

CREATE TABLE revisions (
    topic TEXT NOT NULL,
    token INTEGER NOT NULL,
    PRIMARY KEY (topic)
);

CREATE TABLE undo_revisions (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    topic TEXT NOT NULL,
    token INTEGER,
    PRIMARY KEY (step, topic)
);

CREATE TABLE classes (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    colour INTEGER NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (name)
);

CREATE TABLE undo_classes (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    name TEXT,
    colour INTEGER,
    PRIMARY KEY (step, id)
);

CREATE TABLE imports (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    columns JSON NOT NULL,
    at FLOAT NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE undo_imports (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    name TEXT,
    digest TEXT,
    columns JSON,
    at FLOAT,
    PRIMARY KEY (step, id)
);

CREATE TABLE documents (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    import_id INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    class_id INTEGER,
    origin TEXT,
    is_test BOOLEAN DEFAULT '0' NOT NULL,
    flagged BOOLEAN DEFAULT '0' NOT NULL,
    sampled BOOLEAN DEFAULT '0' NOT NULL,
    confirmed BOOLEAN DEFAULT '0' NOT NULL,
    FOREIGN KEY(class_id) REFERENCES classes (id) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX documents_by_class ON documents (class_id, is_test, origin);
CREATE INDEX documents_by_fingerprint ON documents (fingerprint);

CREATE TABLE undo_documents (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    import_id INTEGER,
    fingerprint INTEGER,
    class_id INTEGER,
    origin TEXT,
    is_test BOOLEAN,
    flagged BOOLEAN,
    sampled BOOLEAN,
    confirmed BOOLEAN,
    PRIMARY KEY (step, id)
);

CREATE TABLE contents (
    id INTEGER NOT NULL,
    text TEXT NOT NULL,
    fields TEXT,
    columns TEXT,
    source_id TEXT,
    note TEXT,
    PRIMARY KEY (id)
);

CREATE TABLE undo_contents (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    text TEXT,
    fields TEXT,
    columns TEXT,
    source_id TEXT,
    note TEXT,
    PRIMARY KEY (step, id)
);

CREATE TABLE label_history (
    id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    label TEXT,
    replaced TEXT,
    origin TEXT NOT NULL,
    replaced_origin TEXT,
    at FLOAT NOT NULL,
    PRIMARY KEY (id)
);
CREATE INDEX ix_label_history_document_id ON label_history (document_id);

CREATE TABLE undo_label_history (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    document_id INTEGER,
    label TEXT,
    replaced TEXT,
    origin TEXT,
    replaced_origin TEXT,
    at FLOAT,
    PRIMARY KEY (step, id)
);

CREATE TABLE disagreements (
    document_id INTEGER NOT NULL,
    label TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (document_id)
);

CREATE TABLE undo_disagreements (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    document_id INTEGER NOT NULL,
    label TEXT,
    source TEXT,
    PRIMARY KEY (step, document_id)
);

CREATE TABLE lexicon (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    term TEXT NOT NULL,
    strength FLOAT NOT NULL,
    kind TEXT NOT NULL,
    origin TEXT NOT NULL,
    source TEXT NOT NULL,
    status TEXT NOT NULL,
    note TEXT NOT NULL
);
CREATE INDEX ix_lexicon_kind ON lexicon (kind);

CREATE TABLE undo_lexicon (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    term TEXT,
    strength FLOAT,
    kind TEXT,
    origin TEXT,
    source TEXT,
    status TEXT,
    note TEXT,
    PRIMARY KEY (step, id)
);

CREATE TABLE settings (
    "key" TEXT NOT NULL,
    value JSON NOT NULL,
    PRIMARY KEY ("key")
);

CREATE TABLE undo_settings (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    "key" TEXT NOT NULL,
    value JSON,
    PRIMARY KEY (step, "key")
);

CREATE TABLE runs (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    at FLOAT NOT NULL,
    content JSON NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE undo_runs (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    name TEXT,
    at FLOAT,
    content JSON,
    PRIMARY KEY (step, id)
);

CREATE TABLE bookmarks (
    "key" TEXT NOT NULL,
    value JSON NOT NULL,
    PRIMARY KEY ("key")
);

CREATE TABLE cuts (
    id INTEGER NOT NULL,
    recipe TEXT NOT NULL,
    fingerprints BLOB NOT NULL,
    vocabulary BLOB NOT NULL,
    starts BLOB NOT NULL,
    tokens BLOB NOT NULL,
    PRIMARY KEY (id)
);
