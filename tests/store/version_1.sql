-- A database as schema version 1 wrote it. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE rounds (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            board TEXT NOT NULL,
            daily TEXT,
            finished INTEGER NOT NULL,
            elapsed REAL NOT NULL,
            document TEXT NOT NULL
        );
INSERT INTO "rounds" VALUES(1,'7605978e55caf122','HAHI/VWOS/EESE/TIPW',NULL,1,0.0,'{"id":"7605978e55caf122","started":"2027-03-10T12:00:00+00:00","faces":["h","a","h","i","v","w","o","s","e","e","s","e","t","i","p","w"],"columns":4,"mode":"relaxed","seconds":null,"min_length":3,"answers":{"common":"have shave tip","rare":"","unlisted":""},"players":[{"name":"You","kind":"person","guesses":{"have":"found"},"hints":{},"times":[]},{"name":"Challenger","kind":"challenger","guesses":{"tip":"found"},"hints":{},"times":[]}],"origin":"code","day":null,"planted":[],"keep":"","own_files":true,"turn":0,"finished":true}');
INSERT INTO "rounds" VALUES(2,'0337d447ed1eacc2','HAHI/VWOS/EESE/TIPW',NULL,0,10.0,'{"id":"0337d447ed1eacc2","started":"2027-03-10T12:00:00+00:00","faces":["h","a","h","i","v","w","o","s","e","e","s","e","t","i","p","w"],"columns":4,"mode":"classic","seconds":180,"min_length":3,"answers":{"common":"have shave tip","rare":"","unlisted":""},"players":[{"name":"You","kind":"person","guesses":{"have":"found","xyz":"missing letter"},"hints":{"tip":1},"times":[]},{"name":"Champion","kind":"rival","guesses":{"have":"found","shave":"found","tip":"found"},"hints":{},"times":[6.56,8.82,38.89]}],"origin":"replay","day":null,"planted":[],"keep":"","own_files":true,"turn":0,"finished":false}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('dice_set','5x5');
CREATE TABLE summaries (number INTEGER PRIMARY KEY, summary TEXT NOT NULL);
INSERT INTO "summaries" VALUES(1,'{"id": "7605978e55caf122", "started": "2027-03-10T12:00:00+00:00", "board": "HAHI/VWOS/EESE/TIPW", "size": "4x4", "mode": "relaxed", "origin": "code", "score": 1, "total": 4, "found": 1, "best_word": "have", "by_length": [[3, 0, 1], [4, 1, 1], [5, 0, 1]], "people": 1, "hinted": false, "outcome": "drew", "winners": ["You", "Challenger"], "ranked": false}');
CREATE INDEX rounds_by_board ON rounds (board);
CREATE INDEX daily_rounds ON rounds (daily) WHERE daily IS NOT NULL;
CREATE INDEX unfinished_rounds ON rounds (number) WHERE NOT finished;
COMMIT;
PRAGMA user_version = 1;
