-- A database as version 2 wrote it, at commit b3b333e. Never edit this: later versions must open it.
BEGIN TRANSACTION;
CREATE TABLE splitsix_answers (
	owner VARCHAR(64) NOT NULL, 
	exercise VARCHAR(40) NOT NULL, 
	work TEXT NOT NULL, 
	PRIMARY KEY (owner, exercise)
);
INSERT INTO "splitsix_answers" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','eight-cards','{"tries": ["28", "105"], "hints": 1, "peeked": true}');
INSERT INTO "splitsix_answers" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','two-of-three','{"tries": ["44,1 %"], "hints": 0, "peeked": false}');
INSERT INTO "splitsix_answers" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','guess-splits','{"tries": ["10 to 30"], "hints": 0, "peeked": false}');
INSERT INTO "splitsix_answers" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','deck-project','{"tries": ["Zo\u00eb''s deck has three suits.\nIt''s 100% fair."], "hints": 0, "peeked": false}');
INSERT INTO "splitsix_answers" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','count-splits','{"tries": [{"source": "def count_splits(cards: int) -> int:\n    ways = 1\n    while cards > 0:\n        ways *= cards - 1\n        cards -= 2\n    return ways\n", "results": [1, 3, 15, 945, 10395, 654729075]}], "hints": 0, "peeked": false}');
INSERT INTO "splitsix_answers" VALUES('dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6','eight-cards','{"tries": ["2520"], "hints": 0, "peeked": false}');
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
INSERT INTO "splitsix_finished_games" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','bbb7c7912e0cecee5f0dfcc73f05c8ef',1.79823037509561657904e+09,'medium','standard',0,1,0,1.70984999999999986997e+00,'{"mode": "standard", "deck": "Tc 3c 8d 5c 4c Qh Js 3s Kh Qd 7d 3h 2s 7h Jh Ad 6s 8s 2d 9h 6d 9s 7c Ks 5d 4s 6h Ac Jc 2h", "splits": [["Tc 3c", "8d 5c", "4c Qh"], ["Kh Qd", "Js 7d", "3s 3h"]], "picks": ["ABC", "BAC"]}');
CREATE TABLE splitsix_in_progress (
	owner VARCHAR(64) NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (owner, kind)
);
INSERT INTO "splitsix_in_progress" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','play','{"id": "3febcbdcac7fe6296e1365035d99b425", "code": ["FPMD9TCN", false], "game": {"mode": "standard", "deck": "Kh Kd Ks 4c 9d 3s Qc 8c 2s Ad Th Ts Jh Td 5h 6c 7c 2d 6d 7h 7s Kc 8d 4d 3h Jc 2c Qd Ah 8s", "splits": [["Kh Kd", "Ks 4c", "9d 3s"], ["Ad Qc", "Ts Th", "8c 2s"]], "picks": ["C", "B"]}, "opponent": "medium", "settings": ["medium", "standard", false], "showdown": true}');
INSERT INTO "splitsix_in_progress" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','holdem','{"setup": ["six-suit", "six-suit", 2, "heads-up", "medium"], "seed": ["ce56b670617e9e02b09a3586fd92e628190977125e133f4cb7bf16db28ae8737", 1], "clock": [false, true], "match": {"hand": 3, "button": 0, "stacks": [358, 1642], "habits": [[9, 0, 5, 0], [8, 4, 2, 0]], "actions": [["call", 20], ["check", 20]]}}');
INSERT INTO "splitsix_in_progress" VALUES('dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6','play','{"id": "db2caecf3d3bfe1f9e321968b572c7f3", "code": ["HNT4MTFH", false], "game": {"mode": "standard", "deck": "Qd Th 7d 6c 9h 9d Kc 6d 8c 5h Tc 4c Qh Jc 8s Ah Jh Td 7c 4d 4h 8h 5d 7h Kh 4s Js 6h Ac 2c", "splits": [[], []], "picks": ["", ""]}, "opponent": "medium", "settings": ["medium", "standard", false], "showdown": false}');
CREATE TABLE splitsix_rooms (
	code VARCHAR(4) NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "splitsix_rooms" VALUES('UXC4',6,'{"game": {"mode": "standard", "deck": "Js As 9c 6h Th 4h Ac 2s 3s 2d Tc 3c 8s Ad 8h 6d Kd 4c Kc Ts 5d Jh 7s Qh 9h 9d Ah 7h 8d 5s", "splits": [["Js As", "9c 6h", "Th 4h"], ["Ac 2s", "3s 2d", "Tc 3c"]], "picks": ["AB", "C"]}, "names": ["Ada", "Zo\u00eb"], "score": [0, 0], "number": 1, "rematch": [false, false], "left": [false, false]}',1.7982303754767181873e+09);
CREATE TABLE splitsix_seats (
	token VARCHAR(64) NOT NULL, 
	code VARCHAR(4) NOT NULL, 
	seat INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (token)
);
INSERT INTO "splitsix_seats" VALUES('9373c27a70c7a03d5e0d3df45b5b5102e26b0808a195d8a196138bad6f70edd9','UXC4',0,1.79823037544686341283e+09);
INSERT INTO "splitsix_seats" VALUES('b243171a7a9b013006019965cfe9f3211f13880cd9054ab993676bf825741cc1','UXC4',1,1.79823037545398187642e+09);
CREATE TABLE splitsix_version (
	version INTEGER NOT NULL
);
INSERT INTO "splitsix_version" VALUES(2);
CREATE TABLE splitsix_wrong_codes (
	tried_at DOUBLE NOT NULL
);
CREATE INDEX ix_splitsix_rooms_changed_at ON splitsix_rooms (changed_at);
CREATE INDEX ix_splitsix_seats_code ON splitsix_seats (code);
COMMIT;
