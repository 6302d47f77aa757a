-- A database as version 1 wrote it on PostgreSQL, at commit 90f49a8. Never edit this: later versions must open it.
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
INSERT INTO public.splitsix_finished_games VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'c880fc64460d560561a0813efecbe203', 1798230269.9046988, 'medium', 'standard', 0, 0, 5, -1.4931749999999993, '{"mode": "standard", "deck": "6s 4h 8c Tc 7c 6d Ac 3h 4d Kh As 6c 9s 7h 8h Ah Jc Qs 2h 2s Jd 6h 5h 7d 9h 5s Qd Th 8d Jh", "splits": [["6s 4h", "8c Tc", "7c 6d"], ["As Ac", "Kh 6c", "4d 3h"]], "picks": ["ABC", "ACB"]}');
INSERT INTO public.splitsix_in_progress VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'play', '{"id": "f3083a82906d40fa8a6322429019561f", "code": ["JUDMKJWN", false], "game": {"mode": "standard", "deck": "8s 9c Td 6d Qh 9d 7h 3d Kh 2s 4c Qd Ac Ks 3c Jc 5s 4d 9h 2h 6s 7d Kc 5c Qs 5d Jh Js 6c 4h", "splits": [["8s 9c", "Td 6d", "Qh 9d"], ["Kh Qd", "7h 4c", "3d 2s"]], "picks": ["C", "A"]}, "opponent": "medium", "settings": ["medium", "standard", false], "showdown": true}');
INSERT INTO public.splitsix_in_progress VALUES ('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9', 'holdem', '{"setup": ["six-suit", "six-suit", 2, "heads-up", "medium"], "seed": ["256b83080fb8b03c8d1ef92244fd03c8e2706e386c1576ae3c978a83555ee48", 1], "clock": [false, true], "match": {"hand": 3, "button": 0, "stacks": [1161, 839], "habits": [[10, 0, 6, 0], [8, 5, 1, 0]], "actions": [["call", 20], ["check", 20]]}}');
INSERT INTO public.splitsix_rooms VALUES ('NM9X', 6, '{"game": {"mode": "standard", "deck": "7s 6h 7c 8h 6d 5c Kd Qs Qh Jh 6s 4c Js 8s Ah 4d 5d 3c Qd Th Kc Ad 4h 4s 6c Jc 9c 9s Kh 7h", "splits": [["7s 6h", "7c 8h", "6d 5c"], ["Kd Qs", "Qh Jh", "6s 4c"]], "picks": ["AB", "C"]}, "names": ["Ada", "Zo\u00eb"], "score": [0, 0], "number": 1, "rematch": [false, false], "left": [false, false]}', 1798230326.1101112);
INSERT INTO public.splitsix_seats VALUES ('761523d63302cc313e63c86ff3e49453ca8b0973a2561955431c942561228305', 'NM9X', 0, 1798230325.9100764);
INSERT INTO public.splitsix_seats VALUES ('74a288b88fd35b73c883a3efd16e6cdae58985bf9bd0fbb7d21b1665795e0111', 'NM9X', 1, 1798230325.956209);
INSERT INTO public.splitsix_version VALUES (1);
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
