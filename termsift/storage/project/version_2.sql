CREATE TABLE label_sets (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    multi BOOLEAN NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE undo_label_sets (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    name TEXT,
    multi BOOLEAN,
    PRIMARY KEY (step, id)
);

INSERT INTO label_sets (id, name, multi) VALUES (1, 'label', 0);
