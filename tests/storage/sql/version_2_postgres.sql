-- A database as version 2 wrote it on PostgreSQL, at commit b3b333e. Never edit this: later versions must open it.
CREATE TABLE public.splitsix_answers (
    owner character varying(64) NOT NULL,
    exercise character varying(40) NOT NULL,
    work text NOT NULL
);
CREATE TABLE public.splitsix_finished_games (
    owner character varying(64) NOT NULL,
    game_id character varying(64) NOT NULL,
    finished_at double precision NOT NULL,
    opponent character varying(20) NOT NULL,
    mode character varying(20) NOT NULL,
    seat integer NOT NULL,
    mine integer NOT NULL,
    theirs integer NOT NULL,
    luck double precision NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.splitsix_in_progress (
    owner character varying(64) NOT NULL,
    kind character varying(20) NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.splitsix_rooms (
    code character varying(4) NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL,
    changed_at double precision NOT NULL
);
CREATE TABLE public.splitsix_seats (
    token character varying(64) NOT NULL,
    code character varying(4) NOT NULL,
    seat integer NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.splitsix_version (
    version integer NOT NULL
);
CREATE TABLE public.splitsix_wrong_codes (
    tried_at double precision NOT NULL
);
INSERT INTO public.splitsix_answers VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'eight-cards', '{"tries": ["28", "105"], "hints": 1, "peeked": true}');
INSERT INTO public.splitsix_answers VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'two-of-three', '{"tries": ["44,1 %"], "hints": 0, "peeked": false}');
INSERT INTO public.splitsix_answers VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'guess-splits', '{"tries": ["10 to 30"], "hints": 0, "peeked": false}');
INSERT INTO public.splitsix_answers VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'deck-project', '{"tries": ["Zo\u00eb''s deck has three suits.\nIt''s 100% fair."], "hints": 0, "peeked": false}');
INSERT INTO public.splitsix_answers VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'count-splits', '{"tries": [{"source": "def count_splits(cards: int) -> int:\n    ways = 1\n    while cards > 0:\n        ways *= cards - 1\n        cards -= 2\n    return ways\n", "results": [1, 3, 15, 945, 10395, 654729075]}], "hints": 0, "peeked": false}');
INSERT INTO public.splitsix_answers VALUES ('dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6', 'eight-cards', '{"tries": ["2520"], "hints": 0, "peeked": false}');
INSERT INTO public.splitsix_finished_games VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'e1cdfbf1d94a391a6fbdbdb1cad9fea4', 1798230356.806305, 'medium', 'standard', 0, 0, 5, -3.9600500000000007, '{"mode": "standard", "deck": "5d Jc As 7h 6h 4s Tc Qs Qd 9s 5s Jd 2c Ac 3h Kh Ts 4d 7d Td 2s 6d 7s Qc 9c 3s Th Jh Ah 9d", "splits": [["5d Jc", "As 7h", "6h 4s"], ["Qs Qd", "Jd Tc", "9s 5s"]], "picks": ["ABC", "ABC"]}');
INSERT INTO public.splitsix_in_progress VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'play', '{"id": "55ad5c0ecc485b917b847adfe1ade5a6", "code": ["Y4WRDANR", false], "game": {"mode": "standard", "deck": "Ah Kc 4h Kh 2s Js Th Ad As 7s Qd 4s 3c 6s 3d 6h 5h 4c Qc Ts 5c 8c Kd Qh 4d Qs 9c Jd 6d 8d", "splits": [["Ah Kc", "4h Kh", "2s Js"], ["As Ad", "Qd Th", "7s 4s"]], "picks": ["C", "C"]}, "opponent": "medium", "settings": ["medium", "standard", false], "showdown": true}');
INSERT INTO public.splitsix_in_progress VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'holdem', '{"setup": ["six-suit", "six-suit", 2, "heads-up", "medium"], "seed": ["56aeed40b7040f5f0f7569fc96a71f77726aee62d4e5eab07706b99a247a97d0", 1], "clock": [false, true], "match": {"hand": 3, "button": 0, "stacks": [724, 1276], "habits": [[8, 0, 4, 0], [8, 3, 1, 0]], "actions": [["call", 20], ["check", 20]]}}');
INSERT INTO public.splitsix_in_progress VALUES ('dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6', 'play', '{"id": "100a50c21544c0e9232e7342f49679b3", "code": ["WF3XJ7XU", false], "game": {"mode": "standard", "deck": "Qc 4h 6c 6s 2s 4s 7h 3c Ts 8c 5c 3d 7s Ac 7d Kc Js 3s 4c 9s Jd 5h Th Qs Ks 8h 6d Qd As 2c", "splits": [[], []], "picks": ["", ""]}, "opponent": "medium", "settings": ["medium", "standard", false], "showdown": false}');
INSERT INTO public.splitsix_rooms VALUES ('ANFJ', 6, '{"game": {"mode": "standard", "deck": "Ad 4h Kd Qc 3s 2d 9c Ac As Jd Qd 8h Ts Qh Js 8s 7h 8c 9d 4s 9h Jh 6h Kc 3d 5h 2c Th 6s 5d", "splits": [["Ad 4h", "Kd Qc", "3s 2d"], ["9c Ac", "As Jd", "Qd 8h"]], "picks": ["AB", "C"]}, "names": ["Ada", "Zo\u00eb"], "score": [0, 0], "number": 1, "rematch": [false, false], "left": [false, false]}', 1798230370.908468);
INSERT INTO public.splitsix_seats VALUES ('0e116a2ac751a8debdf85f67134bdc0d5873cfd059b8d8a5593dcbd132e6981b', 'ANFJ', 0, 1798230370.8639085);
INSERT INTO public.splitsix_seats VALUES ('d7b448b722601a4fae2e3d7b7456531fefb9418458fdb000885c440415471a3f', 'ANFJ', 1, 1798230370.875637);
INSERT INTO public.splitsix_version VALUES (2);
ALTER TABLE ONLY public.splitsix_answers
    ADD CONSTRAINT splitsix_answers_pkey PRIMARY KEY (owner, exercise);
ALTER TABLE ONLY public.splitsix_finished_games
    ADD CONSTRAINT splitsix_finished_games_pkey PRIMARY KEY (owner, game_id);
ALTER TABLE ONLY public.splitsix_in_progress
    ADD CONSTRAINT splitsix_in_progress_pkey PRIMARY KEY (owner, kind);
ALTER TABLE ONLY public.splitsix_rooms
    ADD CONSTRAINT splitsix_rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.splitsix_seats
    ADD CONSTRAINT splitsix_seats_pkey PRIMARY KEY (token);
CREATE INDEX ix_splitsix_rooms_changed_at ON public.splitsix_rooms USING btree (changed_at);
CREATE INDEX ix_splitsix_seats_code ON public.splitsix_seats USING btree (code);
