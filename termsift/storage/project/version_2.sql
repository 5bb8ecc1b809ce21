-- Format 1 to 2. Each table is changed together with its shadow, so that every undo step is carried over.
-- A table that loses a column or a constraint is made anew.

-- Label sets. All that a project has goes to the first.
CREATE TABLE label_sets (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    multi BOOLEAN NOT NULL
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

ALTER TABLE label_history ADD COLUMN label_set_id INTEGER DEFAULT '1' NOT NULL;
ALTER TABLE undo_label_history ADD COLUMN label_set_id INTEGER;
UPDATE undo_label_history SET label_set_id = 1;

ALTER TABLE runs ADD COLUMN label_set_id INTEGER DEFAULT '1' NOT NULL;
ALTER TABLE undo_runs ADD COLUMN label_set_id INTEGER;
UPDATE undo_runs SET label_set_id = 1;

-- Labels leave the table of documents.
CREATE TABLE labels (
    label_set_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    class_ids TEXT NOT NULL,
    origin TEXT NOT NULL,
    confirmed BOOLEAN DEFAULT '0' NOT NULL,
    PRIMARY KEY (label_set_id, document_id)
) WITHOUT ROWID;
INSERT INTO labels SELECT 1, id, class_id, origin, confirmed FROM documents WHERE class_id IS NOT NULL;
CREATE INDEX labels_by_class ON labels (label_set_id, class_ids, origin);

CREATE TABLE undo_labels (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    label_set_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    class_ids TEXT,
    origin TEXT,
    confirmed BOOLEAN,
    PRIMARY KEY (step, label_set_id, document_id)
) WITHOUT ROWID;
INSERT INTO undo_labels
SELECT step, class_id IS NOT NULL, 1, id, class_id, origin, confirmed FROM undo_documents;

-- Answers: what each person said on their own.
CREATE TABLE answers (
    label_set_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    annotator TEXT NOT NULL,
    classes JSON NOT NULL,
    at FLOAT NOT NULL,
    disputed BOOLEAN DEFAULT '0' NOT NULL,
    PRIMARY KEY (label_set_id, document_id, annotator)
) WITHOUT ROWID;

CREATE TABLE undo_answers (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    label_set_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    annotator TEXT NOT NULL,
    classes JSON,
    at FLOAT,
    disputed BOOLEAN,
    PRIMARY KEY (step, label_set_id, document_id, annotator)
) WITHOUT ROWID;

-- The analyst's own answers are the labels that were given by hand.
INSERT INTO answers SELECT 1, id, '', json_array(class_id), 0, 0 FROM documents WHERE origin = 'hand';
INSERT INTO undo_answers
SELECT step, origin IS 'hand', 1, id, '', json_array(class_id), 0, 0 FROM undo_documents
WHERE id IN (SELECT id FROM documents WHERE origin = 'hand' UNION SELECT id FROM undo_documents WHERE origin = 'hand');

-- A document had one disagreement, whoever it was with. A step now says what became of each colleague's.
INSERT INTO answers SELECT 1, document_id, source, json_array(label), 0, 1 FROM disagreements;
INSERT INTO undo_answers
SELECT step, source IS annotator, 1, document_id, annotator, json_array(label), 0, 1
FROM undo_disagreements JOIN (
    SELECT document_id, source AS annotator FROM disagreements
    UNION SELECT document_id, source FROM undo_disagreements WHERE existed
) USING (document_id);
DROP TABLE disagreements;
DROP TABLE undo_disagreements;

-- Agreement cannot be measured from disagreements alone, so these colleagues wait until their files are merged again.
INSERT INTO bookmarks ("key", value)
SELECT 'annotators'' files', files FROM (
    SELECT json_group_object(annotator, NULL) AS files FROM (SELECT DISTINCT annotator FROM answers WHERE disputed)
) WHERE files != '{}';

-- Documents lose their labels and gain a near fingerprint.
-- A row of an undo step finds its text by fingerprint, among today's texts and those that the steps hold.
CREATE TEMP TABLE near (fingerprint INTEGER PRIMARY KEY, near_fingerprint INTEGER);
INSERT OR IGNORE INTO near
SELECT fingerprint_of(text, fields), near_fingerprint_of(text)
FROM (SELECT text, fields FROM contents UNION ALL SELECT text, fields FROM undo_contents WHERE text IS NOT NULL);

ALTER TABLE documents RENAME TO old_documents;
CREATE TABLE documents (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    import_id INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    is_test BOOLEAN DEFAULT '0' NOT NULL,
    flagged BOOLEAN DEFAULT '0' NOT NULL,
    near_fingerprint INTEGER DEFAULT '0' NOT NULL
);
INSERT INTO sqlite_sequence SELECT 'documents', seq FROM sqlite_sequence WHERE name = 'old_documents';
INSERT INTO documents
SELECT id, import_id, fingerprint, is_test, flagged, coalesce(near_fingerprint, fingerprint)
FROM old_documents LEFT JOIN near USING (fingerprint);
DROP TABLE old_documents;
CREATE INDEX documents_by_fingerprint ON documents (fingerprint);
CREATE INDEX test_documents ON documents (id) WHERE is_test = 1;

ALTER TABLE undo_documents RENAME TO old_undo_documents;
CREATE TABLE undo_documents (
    step INTEGER NOT NULL,
    existed BOOLEAN NOT NULL,
    id INTEGER NOT NULL,
    import_id INTEGER,
    fingerprint INTEGER,
    is_test BOOLEAN,
    flagged BOOLEAN,
    near_fingerprint INTEGER,
    PRIMARY KEY (step, id)
);
INSERT INTO undo_documents
SELECT step, existed, id, import_id, fingerprint, is_test, flagged, coalesce(near_fingerprint, fingerprint)
FROM old_undo_documents LEFT JOIN near USING (fingerprint);
DROP TABLE old_undo_documents;
DROP TABLE near;

-- Classes join the first label set. The old table can go only now that no document refers to it.
ALTER TABLE classes RENAME TO old_classes;
CREATE TABLE classes (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    colour INTEGER NOT NULL,
    label_set_id INTEGER NOT NULL,
    definition TEXT DEFAULT '' NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (label_set_id, name)
);
INSERT INTO classes (id, name, colour, label_set_id) SELECT id, name, colour, 1 FROM old_classes;
DROP TABLE old_classes;
ALTER TABLE undo_classes ADD COLUMN label_set_id INTEGER;
ALTER TABLE undo_classes ADD COLUMN definition TEXT;
UPDATE undo_classes SET label_set_id = 1, definition = '';

-- Draws of the random sample.
CREATE TABLE draws (
    id INTEGER NOT NULL PRIMARY KEY,
    label_set_id INTEGER NOT NULL,
    seed TEXT NOT NULL,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    left_out BLOB,
    is_narrowed BOOLEAN NOT NULL,
    listed FLOAT NOT NULL,
    handed_out JSON NOT NULL
);

-- Format 1 drew texts in the same order, and kept no record. Each import that has labels given by hand gets a draw of
-- its own, whose sample is as much of the order as is labelled without a gap. An unlabelled copy of a text is a gap.
INSERT INTO draws
SELECT import_id, 1, coalesce((SELECT value FROM settings WHERE key = 'seed'), 0), min(id), max(id), NULL, 0, 0, '[]'
FROM documents LEFT JOIN labels ON label_set_id = 1 AND document_id = id
GROUP BY import_id HAVING sum(origin = 'hand');

-- The lexicon gains categories, and entries that hold only beside another word.
ALTER TABLE lexicon ADD COLUMN category TEXT NOT NULL DEFAULT '';
ALTER TABLE lexicon ADD COLUMN beside TEXT NOT NULL DEFAULT '';
ALTER TABLE undo_lexicon ADD COLUMN category TEXT;
ALTER TABLE undo_lexicon ADD COLUMN beside TEXT;
UPDATE undo_lexicon SET category = '', beside = '';

-- An edited stop list was saved as its differences from the long list, and so stays the same only upon that list.
INSERT INTO settings SELECT 'stop_list', '"long"' WHERE EXISTS (
    SELECT 1 FROM settings WHERE "key" IN ('added_stop_words', 'removed_stop_words') AND value != '[]'
);
-- Saved runs say what they were made with, and so show as out of date.
UPDATE runs SET content = json_set(content, '$.settings.stop_list', 'long', '$.settings.links', json('true'));
UPDATE undo_runs SET content = json_set(content, '$.settings.stop_list', 'long', '$.settings.links', json('true'));

-- Format 1 left the words of texts that are gone in the token cache and in free pages.
DELETE FROM cuts;
INSERT INTO bookmarks ("key", value) SELECT 'scrub', '{}' FROM steps LIMIT 1;
