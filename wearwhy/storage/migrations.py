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
]
