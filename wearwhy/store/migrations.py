"""The database's format. Append to this list and never edit it: entry N takes version N−1 to N."""

MIGRATIONS: list[tuple[str, str]] = [
    (
        "owners, closets and documents",
        """
        CREATE TABLE owners (id TEXT PRIMARY KEY, seen_at REAL NOT NULL);
        CREATE TABLE closets (
            id INTEGER PRIMARY KEY,
            owner TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
            name TEXT NOT NULL,
            revision TEXT NOT NULL,
            UNIQUE (owner, name)
        );
        CREATE TABLE pieces (
            closet INTEGER NOT NULL REFERENCES closets ON DELETE CASCADE,
            id TEXT NOT NULL,
            name TEXT NOT NULL,
            type TEXT NOT NULL,
            color TEXT NOT NULL,
            formality TEXT NOT NULL,
            season TEXT NOT NULL,
            tags TEXT NOT NULL,
            material TEXT NOT NULL,
            price REAL,
            worn_count INTEGER NOT NULL,
            last_worn TEXT,
            status TEXT NOT NULL,
            notes TEXT NOT NULL,
            origin TEXT NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            UNIQUE (closet, id)
        );
        CREATE TABLE wears (
            closet INTEGER NOT NULL,
            piece TEXT NOT NULL,
            day TEXT NOT NULL,
            PRIMARY KEY (closet, piece, day),
            FOREIGN KEY (closet, piece) REFERENCES pieces (closet, id) ON DELETE CASCADE
        );
        CREATE TABLE photos (
            closet INTEGER NOT NULL,
            piece TEXT NOT NULL,
            jpeg BLOB NOT NULL,
            PRIMARY KEY (closet, piece),
            FOREIGN KEY (closet, piece) REFERENCES pieces (closet, id) ON DELETE CASCADE
        );
        CREATE TABLE documents (
            owner TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
            name TEXT NOT NULL,
            revision TEXT NOT NULL,
            json TEXT NOT NULL,
            PRIMARY KEY (owner, name)
        )
        """,
    ),
    (
        "the diary, sets, and pictures of any type",
        """
        ALTER TABLE pieces ADD set_name TEXT NOT NULL DEFAULT '';
        CREATE TABLE pictures (
            closet INTEGER NOT NULL,
            piece TEXT NOT NULL,
            role TEXT NOT NULL,
            media_type TEXT NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (closet, piece, role),
            FOREIGN KEY (closet, piece) REFERENCES pieces (closet, id) ON DELETE CASCADE
        );
        INSERT INTO pictures SELECT closet, piece, 'photo', 'image/jpeg', jpeg FROM photos;
        DROP TABLE photos;
        CREATE TABLE diary (
            number INTEGER PRIMARY KEY,
            closet INTEGER NOT NULL REFERENCES closets ON DELETE CASCADE,
            id TEXT NOT NULL,
            verb TEXT NOT NULL,
            day TEXT NOT NULL,
            occasion TEXT,
            request TEXT NOT NULL DEFAULT '',
            words TEXT NOT NULL DEFAULT '',
            complaint TEXT,
            name TEXT NOT NULL DEFAULT '',
            UNIQUE (closet, id)
        );
        CREATE INDEX diary_by_day ON diary (closet, day);
        CREATE TABLE diary_pieces (
            entry INTEGER NOT NULL REFERENCES diary ON DELETE CASCADE,
            closet INTEGER NOT NULL,
            piece TEXT NOT NULL,
            blamed INTEGER NOT NULL,
            UNIQUE (entry, piece, blamed),
            FOREIGN KEY (closet, piece) REFERENCES pieces (closet, id) ON DELETE CASCADE
        );
        CREATE INDEX diary_by_piece ON diary_pieces (closet, piece);
        CREATE TEMP TABLE former AS
            WITH pins AS (
                SELECT owner, pin.key AS day, pin.value AS pin
                FROM documents, json_each(documents.json) AS pin WHERE name = 'week' AND pin.type = 'object'
            ), planned AS (
                SELECT owner, 'kept' AS verb, day, look.key AS number, piece.value AS piece
                FROM pins, json_each(pin, '$.looks') AS look, json_each(look.value) AS piece
                WHERE json_extract(pin, '$.kept') AND look.type = 'array'
                UNION ALL
                SELECT owner, 'turned_down', day, 0, piece.value FROM pins, json_each(pin, '$.seen') AS piece
            )
            SELECT closet, 'worn ' || day || ' 0' AS id, 'worn' AS verb, day, piece FROM wears
            UNION ALL
            SELECT closet, verb || ' ' || day || ' ' || number, verb, day, piece
            FROM planned JOIN closets USING (owner) JOIN pieces ON (closet, pieces.id) = (closets.id, piece)
            WHERE day = date(day);
        INSERT INTO diary (closet, id, verb, day)
            SELECT DISTINCT closet, id, verb, day FROM former ORDER BY id;
        INSERT OR IGNORE INTO diary_pieces
            SELECT number, closet, piece, 0 FROM former JOIN diary USING (closet, id) ORDER BY former.rowid;
        DROP TABLE former;
        DROP TABLE wears;
        DELETE FROM documents WHERE name = 'week'
        """,
    ),
]
