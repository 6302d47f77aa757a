-- A database as version 1 wrote it. Never edit this: later versions must open it.
BEGIN TRANSACTION;
CREATE TABLE splitsix_finished_games (
	owner VARCHAR(64) NOT NULL,
	game_id VARCHAR(64) NOT NULL,
	finished_at DOUBLE NOT NULL,
	opponent VARCHAR(20) NOT NULL,
	mode VARCHAR(20) NOT NULL,
	seat INTEGER NOT NULL,
	mine INTEGER NOT NULL,
	theirs INTEGER NOT NULL,
	luck DOUBLE NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (owner, game_id)
);
INSERT INTO "splitsix_finished_games" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','e07331cb344ca2391413639181574217',1.798182573569400549e+09,'medium','standard',0,0,1,-3.19074999999999664446e-01,'{"mode": "standard", "deck": "6s Ah Tc 5h 4c 8h 5c 8s Kc Ac Kh 2c 3h 2d 2s 4s Th 7s Td Jh 6h 9d As 6d 6c 7h Ad 4h 4d Kd", "splits": [["6s Ah", "Tc 5h", "4c 8h"], ["Ac Kh", "Kc 8s", "5c 2c"]], "picks": ["ABC", "CAB"]}');
CREATE TABLE splitsix_in_progress (
	owner VARCHAR(64) NOT NULL,
	kind VARCHAR(20) NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (owner, kind)
);
INSERT INTO "splitsix_in_progress" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','play','{"id": "f478704c987e40fc7711e0d4dd3d1720", "code": ["JARU9FHH", false], "game": {"mode": "standard", "deck": "2s 4c Qc 9h Jh 5s 8d 9d 7s Jd 3s 5h Td 6s 5d 7h Ts 6d Kd 3h 2h 4s Ks 7c 6c 8s 9s Ah 4h Kh", "splits": [["2s 4c", "Qc 9h", "Jh 5s"], ["Jd 9d", "8d 7s", "5h 3s"]], "picks": ["C", "B"]}, "opponent": "medium", "settings": ["medium", "standard", false], "showdown": true}');
INSERT INTO "splitsix_in_progress" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','holdem','{"setup": ["six-suit", "six-suit", 2, "heads-up", "medium"], "seed": ["8b2c74f163588b46447c33b1f0aac6f586f01d908e76d640548c5fc917290dde", 1], "clock": [false, true], "match": {"hand": 1, "button": 0, "stacks": [1000, 1000], "habits": [[0, 0, 0, 0], [0, 0, 0, 0]], "actions": [["raise", 60]]}}');
CREATE TABLE splitsix_rooms (
	code VARCHAR(4) NOT NULL,
	revision INTEGER NOT NULL,
	state TEXT NOT NULL,
	changed_at DOUBLE NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "splitsix_rooms" VALUES('MAXX',6,'{"game": {"mode": "standard", "deck": "As 9s 5s 7c 2h Ts Tc 3c 3h Qd Qc 6d Kc 4s 7s 8s 2d Jd Kd Ac 4c Td 8c 6s 5h 7h 6c 9c 7d 5c", "splits": [["As 9s", "5s 7c", "2h Ts"], ["Tc 3c", "3h Qd", "Qc 6d"]], "picks": ["AB", "A"]}, "names": ["Ada", "Bo"], "score": [0, 0], "number": 1, "rematch": [false, false], "left": [false, false]}',1798182572.62682);
CREATE TABLE splitsix_seats (
	token VARCHAR(64) NOT NULL,
	code VARCHAR(4) NOT NULL,
	seat INTEGER NOT NULL,
	seen_at DOUBLE NOT NULL,
	PRIMARY KEY (token)
);
INSERT INTO "splitsix_seats" VALUES('8b5b51e04b5816c846dbba60e5e2f526bdab458a566d5b42b8b674ccdc282f0c','MAXX',0,1.79818257260430693633e+09);
INSERT INTO "splitsix_seats" VALUES('aa555e5456d8c026a2e4767e286a5991987a507a26dec29c61d47d7e1eafd383','MAXX',1,1.79818257260869812964e+09);
CREATE TABLE splitsix_version (
	version INTEGER NOT NULL
);
INSERT INTO "splitsix_version" VALUES(1);
CREATE TABLE splitsix_wrong_codes (
	tried_at DOUBLE NOT NULL
);
CREATE INDEX ix_splitsix_rooms_changed_at ON splitsix_rooms (changed_at);
CREATE INDEX ix_splitsix_seats_code ON splitsix_seats (code);
COMMIT;
