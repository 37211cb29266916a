BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE attempts (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	ticket TEXT NOT NULL, 
	user_id BIGINT, 
	table_id TEXT NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, 
	moves INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	score INTEGER NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (guild_id, day, ticket)
);
INSERT INTO "attempts" VALUES(1456074443980800022,'2026-01-01','b8f8f66ad0c85c07ba211087',1456074443980800027,'TSEYJ9G9Z2',0,0,0,0.0,0);
CREATE TABLE bars (
	guild_id BIGINT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	user_id BIGINT, 
	barred_at DOUBLE NOT NULL, 
	CONSTRAINT pk_bars PRIMARY KEY (guild_id, fingerprint)
);
INSERT INTO "bars" VALUES(1456074443980800022,'398d23721e1512821481ed110f4e686858d601250ab54d70e700bffe6d6018e9',1456074443980800021,1.76722560003500294683e+09);
CREATE TABLE changes (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	at DOUBLE NOT NULL, 
	action TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (guild_id, number)
);
INSERT INTO "changes" VALUES(1456074443980800022,1,1456074443980800021,1767225600.0,'turn_seconds','90');
INSERT INTO "changes" VALUES(1456074443980800022,2,1456074443980800021,1767225600.0,'packs','');
INSERT INTO "changes" VALUES(1456074443980800022,3,1456074443980800021,1767225600.0,'added','Bow to {winner}');
INSERT INTO "changes" VALUES(1456074443980800022,4,1456074443980800021,1.76722560003500294683e+09,'weekly_night','4 20 0');
INSERT INTO "changes" VALUES(1456074443980800022,5,1456074443980800021,1.76722560003500294683e+09,'club_channel','1456074443980800024');
INSERT INTO "changes" VALUES(1456074443980800022,6,1456074443980800021,1.76722560003500294683e+09,'barred','<@1456074443980800021>');
CREATE TABLE crowns (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	is_champion BOOLEAN NOT NULL, 
	is_given BOOLEAN NOT NULL, 
	CONSTRAINT pk_crowns PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE debts (
	guild_id BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	contest TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	is_second BOOLEAN NOT NULL, 
	game TEXT NOT NULL, 
	entry TEXT NOT NULL, 
	text TEXT NOT NULL, 
	severity INTEGER NOT NULL, 
	winner_id BIGINT, 
	role_id BIGINT, 
	status TEXT NOT NULL, 
	drawn_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	seed TEXT, 
	salt BIGINT, channel_id BIGINT, was_swapped BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_debts PRIMARY KEY (guild_id, id), 
	CONSTRAINT uq_debts UNIQUE (guild_id, contest, user_id, is_second)
);
INSERT INTO "debts" VALUES(1456074443980800022,'PM4NEYCEAF','EH9KYWBHF8',1456074443980800025,0,'highlow','YDNYDEDGHY','Bow to {winner}',2,1456074443980800026,NULL,'owed',1767225600.0,1767830400.0,NULL,NULL,1456074443980800024,0);
CREATE TABLE forms (
	guild_id BIGINT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	run INTEGER NOT NULL, 
	rating DOUBLE, 
	last_day TEXT, 
	CONSTRAINT pk_forms PRIMARY KEY (guild_id, ranked, game, user_id)
);
INSERT INTO "forms" VALUES(1456074443980800022,1,'highlow',1456074443980800025,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'',1456074443980800025,-2,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'highlow',1456074443980800026,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'',1456074443980800026,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'niuniu',1456074443980800025,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'niuniu',1456074443980800027,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'',1456074443980800027,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,0,'klondike',1456074443980800026,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,0,'',1456074443980800026,-1,NULL,NULL);
CREATE TABLE given_roles (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	CONSTRAINT pk_given_roles PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE imports (
	guild_id BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (guild_id, id)
);
CREATE TABLE interactions (
	id INTEGER NOT NULL, 
	CONSTRAINT pk_interactions PRIMARY KEY (id)
);
INSERT INTO "interactions" VALUES(1456074443980800030);
INSERT INTO "interactions" VALUES(1456074443980800033);
INSERT INTO "interactions" VALUES(1456074443980800034);
INSERT INTO "interactions" VALUES(1456074443980800036);
INSERT INTO "interactions" VALUES(1456074443980800038);
INSERT INTO "interactions" VALUES(1456074443980800039);
INSERT INTO "interactions" VALUES(1456074443980800041);
INSERT INTO "interactions" VALUES(1456074443980800043);
INSERT INTO "interactions" VALUES(1456074443980800045);
INSERT INTO "interactions" VALUES(1456074443980800047);
INSERT INTO "interactions" VALUES(1456074443980800049);
INSERT INTO "interactions" VALUES(1456074443980800050);
INSERT INTO "interactions" VALUES(1456074443980800052);
INSERT INTO "interactions" VALUES(1456074443980800054);
INSERT INTO "interactions" VALUES(1456074443980800056);
INSERT INTO "interactions" VALUES(1456074443980800057);
INSERT INTO "interactions" VALUES(1456074443980800059);
INSERT INTO "interactions" VALUES(1456074443980800063);
INSERT INTO "interactions" VALUES(1456074443980800064);
INSERT INTO "interactions" VALUES(1456074443980800066);
INSERT INTO "interactions" VALUES(1456074443980800067);
INSERT INTO "interactions" VALUES(1456074443980800071);
INSERT INTO "interactions" VALUES(1456074444035325953);
INSERT INTO "interactions" VALUES(1456074444035325955);
INSERT INTO "interactions" VALUES(1456074444035325956);
INSERT INTO "interactions" VALUES(1456074444035325957);
INSERT INTO "interactions" VALUES(1456074444035325959);
INSERT INTO "interactions" VALUES(1456074444127600640);
INSERT INTO "interactions" VALUES(1456074444127600643);
INSERT INTO "interactions" VALUES(1456074444127600647);
INSERT INTO "interactions" VALUES(1456074444127600649);
INSERT INTO "interactions" VALUES(1456074444127600651);
INSERT INTO "interactions" VALUES(1456074444127600654);
INSERT INTO "interactions" VALUES(1456074444127600656);
INSERT INTO "interactions" VALUES(1456074444127600658);
INSERT INTO "interactions" VALUES(1456074444127600659);
INSERT INTO "interactions" VALUES(1456074444127600660);
INSERT INTO "interactions" VALUES(1456074444127600662);
INSERT INTO "interactions" VALUES(1456074444127600664);
INSERT INTO "interactions" VALUES(1456074444127600665);
INSERT INTO "interactions" VALUES(1456074444127600667);
INSERT INTO "interactions" VALUES(1456074444127600669);
INSERT INTO "interactions" VALUES(1456074444127600670);
INSERT INTO "interactions" VALUES(1456074444127600672);
INSERT INTO "interactions" VALUES(1456074444127600674);
INSERT INTO "interactions" VALUES(1456074444127600675);
INSERT INTO "interactions" VALUES(1456074444127600676);
INSERT INTO "interactions" VALUES(1456074444127600678);
INSERT INTO "interactions" VALUES(1456074444127600680);
INSERT INTO "interactions" VALUES(1456074444127600681);
INSERT INTO "interactions" VALUES(1456074444127600683);
INSERT INTO "interactions" VALUES(1456074444127600685);
INSERT INTO "interactions" VALUES(1456074444127600687);
INSERT INTO "interactions" VALUES(1456074444127600696);
INSERT INTO "interactions" VALUES(1456074444127600699);
INSERT INTO "interactions" VALUES(1456074444127600702);
INSERT INTO "interactions" VALUES(1456074444127600703);
INSERT INTO "interactions" VALUES(1456074444127600709);
INSERT INTO "interactions" VALUES(1456074444127600710);
INSERT INTO "interactions" VALUES(1456074444127600712);
INSERT INTO "interactions" VALUES(1456074444127600714);
INSERT INTO "interactions" VALUES(1456074444127600715);
INSERT INTO "interactions" VALUES(1456074444127600719);
CREATE TABLE members (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800021,'Admin');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800025,'Alice');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800026,'Bob');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800027,'Carol');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, chooser TEXT DEFAULT 'unknown' NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('27YMAWYHD9',1,0,'reveal','person');
INSERT INTO "moves" VALUES('27YMAWYHD9',2,1,'reveal','person');
INSERT INTO "moves" VALUES('2WMSJBHA7S',1,0,'higher','person');
INSERT INTO "moves" VALUES('CA9DDSZ38Z',1,0,'turn kitty','person');
INSERT INTO "moves" VALUES('EH9KYWBHF8',1,1,'lower','person');
INSERT INTO "moves" VALUES('EH9KYWBHF8',2,1,'pass','person');
INSERT INTO "moves" VALUES('EH9KYWBHF8',3,0,'higher','person');
INSERT INTO "moves" VALUES('N5CXKWKY5G',1,2,'bid 3','person');
INSERT INTO "moves" VALUES('RMZEXXNST3',1,0,'hint 0/0 winnable AD:1>F KD:4>1 QC:2>1 7D:3>2 8S:2>5 6C:S>5 KC:S>2 QD:7>2 AC:7>F JH:7>1 AH:S>F 5D:S>5 4C:6>5 9S:6>7 TS:S>1 9D:5>1 JC:S>2 TH:7>2 6H:3>7 9C:S>3 8D:S>3 7S:7>3 3H:7>5 9H:S>7 8C:S>7 7H:4>7 5S:4>3 2H:4>F 3H:5>F KH:S>4 4H:S>F 5H:S>F QS:S>4 JD:6>4 TD:3>6 KS:S>3 QH:S>3 JS:6>3 8H:6>2 2C:6>F 3C:S>F 4C:1>F 4S:5>1 2D:5>F AS:5>F 5C:S>F 3D:S>F 2S:S>F 3S:S>F 4S:1>F 5S:3>F 6H:3>F 7H:7>F 8H:2>F 6S:S>F 7S:3>F 4D:S>F 5D:1>F 6C:1>F 6D:5>F 7D:1>F 8D:3>F 8S:1>F 9S:2>F 9D:1>F TS:1>F 7C:S>F 8C:7>F 9C:3>F TD:3>F JS:3>F JD:4>F QS:4>F 9H:7>F TH:2>F JH:1>F QH:3>F KS:3>F KH:4>F TC:7>F JC:2>F QC:1>F QD:2>F KD:1>F KC:2>F','person');
INSERT INTO "moves" VALUES('SR65TQ55TV',1,1,'bid 2','person');
INSERT INTO "moves" VALUES('T3K9WPSNY6',1,0,'D','person');
INSERT INTO "moves" VALUES('T3K9WPSNY6',2,0,'leave','person');
INSERT INTO "moves" VALUES('TSEYJ9G9Z2',1,0,'D','person');
CREATE TABLE night_players (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	night_id TEXT NOT NULL, 
	CONSTRAINT pk_night_players PRIMARY KEY (guild_id, user_id, night_id)
);
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800025,'BRZMGRE5SQ');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800027,'BRZMGRE5SQ');
CREATE TABLE nights (
	guild_id BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	table_id TEXT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_nights PRIMARY KEY (guild_id, id)
);
INSERT INTO "nights" VALUES(1456074443980800022,'BRZMGRE5SQ',1456074443980800024,'YH85DAEXKY',1,1.76722560003500294683e+09,'{"id":"BRZMGRE5SQ","plan":{"game":"niuniu","rounds":2,"forfeits":"none"},"language":"en","home_id":1456074443980800024,"offer":{"games":["highlow","niuniu","doudizhu","bluff"],"packs":[],"has_penalties":true,"allows_typing":true,"has_entries":true},"opened_at":1767225600.035003,"stage":"rounds","players":[{"user_id":1456074443980800025,"name":"Alice","luck":-0.5},{"user_id":1456074443980800027,"name":"Carol","luck":0.5}],"host_seen_at":1767225600.035003,"active_at":1767225600.035003,"table_id":"YH85DAEXKY","tables_opened":2,"seated":[0,1],"next_seed":"df8e58779daa56967ef038a37b6fd241ad29e53263c62a7b3985514d7408dda0","rounds":[{"table_id":"27YMAWYHD9","game":"niuniu","scores":{"0":-1,"1":1},"is_ranked":true}]}');
CREATE TABLE notes (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('commands of 1456074443980800000','a4b6a8e56812f8a73d25c96d78f1c8eeacb4c0ef91c054848e4be9ccf043237d');
CREATE TABLE opt_outs (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_opt_outs PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "opt_outs" VALUES(1456074443980800022,1456074443980800027);
CREATE TABLE penalties (
	guild_id BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	severity INTEGER NOT NULL, 
	weight INTEGER NOT NULL, 
	games TEXT NOT NULL, 
	enabled BOOLEAN NOT NULL, 
	role_id BIGINT, 
	minutes INTEGER, 
	CONSTRAINT pk_penalties PRIMARY KEY (guild_id, id)
);
INSERT INTO "penalties" VALUES(1456074443980800022,'YDNYDEDGHY',1,'Bow to {winner}',2,1,'',1,NULL,NULL);
CREATE TABLE races (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	has_penalty BOOLEAN NOT NULL, 
	is_settled BOOLEAN NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (guild_id, day)
);
INSERT INTO "races" VALUES(1456074443980800022,'2026-01-01','fae9793d489b5508a3f213003292d7128fece03f410e05c142e10b9b0e8a68e6',1767312000.0,0,0);
CREATE TABLE reminders (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_reminders PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "reminders" VALUES(1456074443980800022,1456074443980800026);
CREATE TABLE results (
	guild_id BIGINT NOT NULL, 
	contest TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	won INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	win_streak INTEGER NOT NULL, 
	penalties INTEGER NOT NULL, overall BOOLEAN DEFAULT 1 NOT NULL, rating_change DOUBLE, puzzle TEXT, 
	CONSTRAINT pk_results PRIMARY KEY (guild_id, contest, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1456074443980800022,'27YMAWYHD9',1456074443980800025,'niuniu',1,1.76722560003500294683e+09,0,1,-3,0,0,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'27YMAWYHD9',1456074443980800027,'niuniu',1,1.76722560003500294683e+09,1,0,3,1,1,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'EH9KYWBHF8',1456074443980800025,'highlow',1,1767225600.0,0,1,0,0,0,1,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'EH9KYWBHF8',1456074443980800026,'highlow',1,1767225600.0,1,0,1,1,1,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'T3K9WPSNY6',1456074443980800026,'klondike',0,1.76722560003500318522e+09,0,1,0,0,0,0,1,NULL,NULL);
CREATE TABLE risks (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	contest TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	chance DOUBLE NOT NULL, 
	won BOOLEAN, 
	CONSTRAINT pk_risks PRIMARY KEY (guild_id, user_id, contest, number)
)
 WITHOUT ROWID

;
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800025,'27YMAWYHD9',0,'niuniu',0.5,0);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800025,'EH9KYWBHF8',0,'highlow',2.74509803921568651396e-01,0);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800026,'EH9KYWBHF8',0,'highlow',6.41509433962264119521e-01,1);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800027,'27YMAWYHD9',0,'niuniu',0.5,1);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (guild_id, number)
);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	is_taken BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES('EH9KYWBHF8',1456074443980800025,1456074443980800022,0);
INSERT INTO "seats" VALUES('EH9KYWBHF8',1456074443980800026,1456074443980800022,0);
INSERT INTO "seats" VALUES('2WMSJBHA7S',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('2WMSJBHA7S',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('SR65TQ55TV',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('SR65TQ55TV',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('CA9DDSZ38Z',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('CA9DDSZ38Z',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('N5CXKWKY5G',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('N5CXKWKY5G',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('N5CXKWKY5G',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('RMZEXXNST3',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('TSEYJ9G9Z2',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('W7F53Y5XP2',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('W7F53Y5XP2',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('W7F53Y5XP2',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('KERGWWXW7Q',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('KERGWWXW7Q',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('GCB9EXAWTG',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('GCB9EXAWTG',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('N8NF3CHP9H',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('N8NF3CHP9H',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('N8NF3CHP9H',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('27YMAWYHD9',1456074443980800025,1456074443980800022,0);
INSERT INTO "seats" VALUES('27YMAWYHD9',1456074443980800027,1456074443980800022,0);
INSERT INTO "seats" VALUES('YH85DAEXKY',1456074443980800025,1456074443980800022,1);
INSERT INTO "seats" VALUES('YH85DAEXKY',1456074443980800027,1456074443980800022,1);
INSERT INTO "seats" VALUES('Q2KV6RVRS6',1456074443980800026,1456074443980800022,1);
INSERT INTO "seats" VALUES('T3K9WPSNY6',1456074443980800026,1456074443980800022,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800022,'{"discord_language":"en","turn_seconds":90,"packs":[],"weekly_night":[4,20,0],"club_channel":1456074443980800024}');
CREATE TABLE spans (
	guild_id BIGINT NOT NULL, 
	since DOUBLE NOT NULL, 
	counted_to BIGINT NOT NULL, 
	CONSTRAINT pk_spans PRIMARY KEY (guild_id, since)
);
INSERT INTO "spans" VALUES(1456074443980800022,1767225600.0,9223372036854775807);
INSERT INTO "spans" VALUES(1456074443980800022,0.0,9223372036854775807);
INSERT INTO "spans" VALUES(1456074443980800022,1766966400.0,9223372036854775807);
CREATE TABLE studied_puzzles (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	puzzle TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_studied_puzzles PRIMARY KEY (guild_id, user_id, puzzle)
);
INSERT INTO "studied_puzzles" VALUES(1456074443980800022,1456074443980800026,'klondike 2',1.76722560003500294683e+09);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT, 
	game TEXT NOT NULL, 
	rules_version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('EH9KYWBHF8',1456074443980800022,1456074443980800024,1456074443980800037,'highlow',1,'finished',7,1767225600.0,1767225605.0,'{"id":"EH9KYWBHF8","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074443980800037,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":7,"status":"finished","seats":[{"user_id":1456074443980800025,"name":"Alice","has_moved":true,"chooser":"person"},{"user_id":1456074443980800026,"name":"Bob","has_moved":true,"chooser":"person","wins":1}],"seed":"f29273ae5e44fb2eb19e48df9784e780002175ec6a0b804e585166887febe4dd","salt":1456074443980800039,"state":{"mode":"round","key":"21d65881ddd1feac3227e83ce144564e2955df58780ff5d76a087319b88e5d42","order":[1,0],"players":[{"status":"wrong","streak":0,"points":0,"best":0,"has_called":true},{"status":"passed","streak":0,"points":1,"best":1,"has_called":true}],"deck":["7C","BJ","KH","2D","5D","QC","5S","7D","6C","RJ","3H","8D","2S","AS","9H","KD","9S","2C","3S","JH","5C","AD","8H","4D","8C","8S","3C","6H","TC","JC","7H","KS","JS","7S","QD","9D","TH","TS","AC","6D","3D","9C","KC","AH","4C","QH","TD","4S","5H","4H"],"showing":"2H","turn":null,"may_pass":false,"tied":[],"draws":[{"seat":1,"call":"lower","on":"QS","drawn":"6S","chance":0.6415094339622641,"right":true},{"seat":0,"call":"higher","on":"JD","drawn":"2H","chance":0.27450980392156865,"right":false}],"decision":3,"shuffles":0,"event":"drew","actor":0,"reshuffled":false,"run":null,"sealed":[],"reveals":[]},"moves":3,"active_at":1767225600.0,"standings":[{"verdict":"loss","points":0,"streak":0,"moves":0},{"verdict":"win","points":1,"streak":1,"moves":0}],"penalties":[{"seat":0,"text":"Bow to {winner}","winner":1,"role_id":null,"until":1767830400.0,"is_settled":false}],"ended_at":1767225600.0}');
INSERT INTO "tables" VALUES('2WMSJBHA7S',1456074443980800022,1456074443980800024,1456074443980800048,'highlow',1,'running',5,1767225600.0,1767225615.0,'{"id":"2WMSJBHA7S","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074443980800048,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice","has_moved":true,"chooser":"person"},{"user_id":1456074443980800026,"name":"Bob"}],"seed":"6f1b4d9d26713765970428021de965d011be144b12087a95b149373a4d9a45f1","salt":1456074443980800050,"state":{"mode":"round","key":"22a4473d44e2394636b5f8c4598ace33f460e0df57ccd5a8b5256eaed5f27f1f","order":[0,1],"players":[{"status":"waiting","streak":1,"points":0,"best":0,"has_called":true},{"status":"waiting","streak":0,"points":0,"best":0,"has_called":false}],"deck":["4S","JH","9D","5S","AC","QD","2S","5H","2H","4C","QH","TD","4D","3H","QS","TS","JD","6S","6C","JC","5C","3C","KD","8C","2D","AD","AS","TH","BJ","7S","8S","3S","6H","4H","JS","8D","RJ","9S","KH","7D","KC","5D","9C","8H","AH","6D","QC","7C","TC","7H","KS","9H"],"showing":"3D","turn":0,"may_pass":true,"tied":[],"draws":[{"seat":0,"call":"higher","on":"2C","drawn":"3D","chance":0.7924528301886793,"right":true}],"decision":1,"shuffles":0,"event":"drew","actor":0,"reshuffled":false,"run":null,"sealed":[],"reveals":[]},"moves":1,"turns":{"0":{"decision":1,"since":1767225600.0}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('SR65TQ55TV',1456074443980800022,1456074443980800024,1456074443980800055,'niuniu',1,'running',6,1767225600.0,1767225615.0,'{"id":"SR65TQ55TV","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074443980800055,"game_name":"niuniu","options":{"mode":"banker","rules":"classic","banker":0},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":6,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice"},{"user_id":1456074443980800026,"name":"Bob","has_moved":true,"has_looked":true,"chooser":"person"}],"seed":"ac6f754f0c9f5ce4ebdba8ca96ae468eb2cb0b8e0f332b89aa18d29e5d37a126","salt":1456074443980800057,"state":{"options":{"mode":"banker","rules":"classic","banker":0},"key":"9f84644ad6222e2fc0c74dbeb010902bd85ea3a8cca7a075145cfbed8170182b","hands":[["3S","2D","AD","AC","TD"],["AS","KC","2H","AH","QC"]],"phase":"bidding","pending":[0],"bids":[null,2],"bets":[null,null],"banker":null},"moves":1,"turns":{"0":{"decision":1,"since":1767225600.0}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('CA9DDSZ38Z',1456074443980800022,1456074443980800024,1456074443980800065,'deal',1,'running',5,1767225600.0,1767247200.0,'{"id":"CA9DDSZ38Z","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074443980800065,"game_name":"deal","options":{"hands":3,"cards":17,"jokers":true,"face_up":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice","has_moved":true,"chooser":"person"},{"user_id":1456074443980800026,"name":"Bob"}],"seed":"f98ab07aa18bf669238702170c490b48e7e7d2a37f74929a7c2f4a7bd6473e2a","salt":1456074443980800067,"state":{"seats":2,"hands":[["3S","3C","5S","5D","7H","7C","9C","9D","TS","JS","JD","AC","2H","2C","2D","BJ","RJ"],["3H","4S","4H","5H","5C","6H","6C","8S","8H","8C","TD","JH","JC","QH","KS","KC","2S"],["3D","4C","4D","6S","6D","7S","7D","8D","9S","9H","TC","QS","QC","QD","AS","AH","AD"]],"kitty":["TH","KH","KD"],"shown":[],"kitty_is_up":true,"closed":false},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0},"1":{"decision":0,"since":1767225600.0}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('N5CXKWKY5G',1456074443980800022,1456074443980800024,1456074444035325954,'doudizhu',1,'running',7,1.76722560001390194888e+09,1.76722561503500294683e+09,'{"id":"N5CXKWKY5G","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444035325954,"game_name":"doudizhu","options":{"rules":"classic"},"level":"hard","language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.013902,"version":7,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice"},{"user_id":1456074443980800026,"name":"Bob"},{"user_id":1456074443980800027,"name":"Carol","has_moved":true,"has_looked":true,"chooser":"person"}],"seed":"eeffccbeae8632e9400fa8974778ee23e0bcd3e5a400bfdd6b4e1644339d36b2","salt":1456074444035325957,"state":{"key":"37e5a05384348a26716f22805695f203ceb57e5642a360bc7fbcee3b8d7fef53","deal":1,"hands":[["3H","4S","4C","5H","6S","8S","8H","9S","9D","TH","QS","QC","QD","KS","KH","KC","AH"],["3D","4H","4D","5S","6H","7H","8D","TS","TC","JS","JH","JC","JD","AS","AC","2H","RJ"],["3S","3C","5C","5D","6C","6D","7S","7C","7D","8C","9H","9C","TD","QH","KD","AD","2S","2C","2D","BJ"]],"kitty":["6D","7D","2C"],"turn":2,"bids":[null,null,3],"landlord":2,"played":[],"hinted":[],"hint":null,"rules":"classic","doubles":[false,false,false]},"moves":1,"turns":{"2":{"decision":1,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('RMZEXXNST3',1456074443980800022,1456074443980800024,NULL,'klondike',1,'running',2,1.76722560003500294683e+09,1.76843520003500294683e+09,'{"id":"RMZEXXNST3","guild_id":1456074443980800022,"channel_id":1456074443980800024,"game_name":"klondike","options":{"draw":1,"number":5,"secret":null,"race":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.035003,"version":2,"status":"running","seats":[{"user_id":1456074443980800027,"name":"Carol","chooser":"person"}],"seed":"433d515f19f5c4208aceff48eea1ff8f035cd085088d1c3d162ba58597b38522","salt":1456074444127600643,"state":{"options":{"draw":1,"number":5,"secret":null,"race":false},"position":{"columns":[{"down":[],"up":["AD"]},{"down":["8S"],"up":["QC"]},{"down":["TD","6H"],"up":["7D"]},{"down":["2H","5S","7H"],"up":["KD"]},{"down":["6D","AS","2D","4S"],"up":["9D"]},{"down":["2C","8H","JS","JD","9S"],"up":["4C"]},{"down":["TC","3H","7S","TH","JH","AC"],"up":["QD"]}],"foundations":[0,0,0,0],"stock":["KH","8C","3D","6C","5C","KC","AH","QH","3C","5D","7C","9H","4H","6S","TS","JC","3S","9C","KS","2S","5H","QS","4D","8D"],"waste":[],"draw":1},"history":[],"moves":0,"stock_seen":false,"gave_up":false,"advice":{"line":["AD:1>F","KD:4>1","QC:2>1","7D:3>2","8S:2>5","6C:S>5","KC:S>2","QD:7>2","AC:7>F","JH:7>1","AH:S>F","5D:S>5","4C:6>5","9S:6>7","TS:S>1","9D:5>1","JC:S>2","TH:7>2","6H:3>7","9C:S>3","8D:S>3","7S:7>3","3H:7>5","9H:S>7","8C:S>7","7H:4>7","5S:4>3","2H:4>F","3H:5>F","KH:S>4","4H:S>F","5H:S>F","QS:S>4","JD:6>4","TD:3>6","KS:S>3","QH:S>3","JS:6>3","8H:6>2","2C:6>F","3C:S>F","4C:1>F","4S:5>1","2D:5>F","AS:5>F","5C:S>F","3D:S>F","2S:S>F","3S:S>F","4S:1>F","5S:3>F","6H:3>F","7H:7>F","8H:2>F","6S:S>F","7S:3>F","4D:S>F","5D:1>F","6C:1>F","6D:5>F","7D:1>F","8D:3>F","8S:1>F","9S:2>F","9D:1>F","TS:1>F","7C:S>F","8C:7>F","9C:3>F","TD:3>F","JS:3>F","JD:4>F","QS:4>F","9H:7>F","TH:2>F","JH:1>F","QH:3>F","KS:3>F","KH:4>F","TC:7>F","JC:2>F","QC:1>F","QD:2>F","KD:1>F","KC:2>F"],"line_wins":true,"winnable_depth":0,"hinting":true,"answer":null}},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('TSEYJ9G9Z2',1456074443980800022,1456074443980800024,NULL,'klondike',1,'running',2,1.76722560003500294683e+09,1767312000.0,'{"id":"TSEYJ9G9Z2","guild_id":1456074443980800022,"channel_id":1456074443980800024,"game_name":"klondike","options":{"draw":1,"number":null,"secret":"fae9793d489b5508a3f213003292d7128fece03f410e05c142e10b9b0e8a68e6","race":true},"language":"en","turn_seconds":90,"has_penalties":false,"race":{"day":"2026-01-01","closes_at":1767312000.0},"opened_at":1767225600.035003,"version":2,"status":"running","seats":[{"user_id":1456074443980800027,"name":"Carol","has_moved":true,"chooser":"person"}],"seed":"bbd944cb721194572617f696918c05e50955f43d706c153bacc9ac12b50aa3c5","salt":1456074444127600651,"state":{"options":{"draw":1,"number":null,"secret":"fae9793d489b5508a3f213003292d7128fece03f410e05c142e10b9b0e8a68e6","race":true},"position":{"columns":[{"down":[],"up":["QH"]},{"down":["5C"],"up":["8S"]},{"down":["4D","7H"],"up":["6C"]},{"down":["2S","7C","KC"],"up":["9C"]},{"down":["AS","QS","6H","AC"],"up":["2H"]},{"down":["AD","4C","8H","TD","7S"],"up":["KH"]},{"down":["JD","5S","6D","TC","5D","QC"],"up":["9S"]}],"foundations":[0,0,0,0],"stock":["3D","KD","7D","AH","2D","QD","3H","3C","2C","8C","8D","JH","3S","TH","5H","9H","4H","TS","6S","4S","KS","JS","9D"],"waste":["JC"],"draw":1},"history":["D/0"],"moves":1,"stock_seen":false,"gave_up":false,"advice":null},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('W7F53Y5XP2',1456074443980800022,1456074443980800024,1456074444127600657,'bluff',1,'running',5,1.76722560003500294683e+09,1.76722561503500294683e+09,'{"id":"W7F53Y5XP2","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600657,"game_name":"bluff","options":{},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.035003,"version":5,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice"},{"user_id":1456074443980800026,"name":"Bob"},{"user_id":1456074443980800027,"name":"Carol"}],"seed":"7a30541789f1a900ca3886783fa6ac0edaa84a9e3a06cc509995e8898ea6ee7d","salt":1456074444127600660,"state":{"key":"72cf46cf615b43ccc80bceffcac77a6b5ccd5234322642b112acacbe759376b4","hands":[["QD"],["9D"],["JD"]],"turn":2,"bids":[],"showdowns":[],"losers":[],"decision":0},"turns":{"2":{"decision":0,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('KERGWWXW7Q',1456074443980800022,1456074443980800024,1456074444127600663,'highlow',2,'running',4,1.76722560003500294683e+09,1.76722561503500294683e+09,'{"id":"KERGWWXW7Q","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600663,"game_name":"highlow","options":{"mode":"together"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.035003,"version":4,"status":"running","seats":[{"user_id":1456074443980800026,"name":"Bob"},{"user_id":1456074443980800027,"name":"Carol"}],"seed":"0d8496904782124c9cc9bed5ba847555ad850bd7e7d5c5befc3207b8c900ce71","salt":1456074444127600665,"state":{"mode":"together","key":"cd4523747efabb1b8b7cdb5211098ae59cdcfdd471d39aed1d21aeb09f264398","order":[1,0],"players":[{"status":"waiting","streak":0,"points":0,"best":0,"has_called":false},{"status":"waiting","streak":0,"points":0,"best":0,"has_called":false}],"deck":["4D","4H","3C","6S","2S","5S","BJ","KC","QD","6D","8C","QS","TS","8H","RJ","4C","JS","7C","9C","6H","TC","4S","5C","5D","AC","7D","7H","7S","8S","AH","AD","KD","2C","3S","KS","JD","3H","2H","QC","TH","AS","KH","TD","JC","9S","2D","9H","9D","5H","3D","8D","JH","QH"],"showing":"6C","turn":null,"may_pass":false,"tied":[],"draws":[],"decision":0,"shuffles":0,"event":"dealt","actor":1,"reshuffled":false,"run":{"number":1,"pending":[0,1],"pot":0,"cards_decided":0},"sealed":[null,null],"reveals":[]},"turns":{"0":{"decision":0,"since":1767225600.035003},"1":{"decision":0,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('GCB9EXAWTG',1456074443980800022,1456074443980800024,1456074444127600668,'niuniu',2,'running',4,1.76722560003500294683e+09,1.76722561503500294683e+09,'{"id":"GCB9EXAWTG","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600668,"game_name":"niuniu","options":{"mode":"rotating","rules":"gnau","banker":0},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.035003,"version":4,"status":"running","seats":[{"user_id":1456074443980800026,"name":"Bob"},{"user_id":1456074443980800027,"name":"Carol"}],"seed":"0535ab63e22c9cf81d79c33cb46e973ea4bef2b1cee1eda92b4d545ed43ebb71","salt":1456074444127600670,"state":{"options":{"mode":"rotating","rules":"gnau","banker":0},"key":"4d7eeea35dd8755431e5606a7453deef2b8dae1e07e5d3c7d19904f6ec3ca27d","hands":[["4C","7D","KH","3D","6C"],["9C","AC","8H","KS","KD"]],"phase":"betting","pending":[1],"bids":[null,null],"bets":[null,null],"banker":0},"turns":{"1":{"decision":2,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('N8NF3CHP9H',1456074443980800022,1456074443980800024,1456074444127600673,'doudizhu',2,'running',5,1.76722560003500294683e+09,1.76722561503500294683e+09,'{"id":"N8NF3CHP9H","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600673,"game_name":"doudizhu","options":{"rules":"happy"},"level":"hard","language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.035003,"version":5,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice"},{"user_id":1456074443980800026,"name":"Bob"},{"user_id":1456074443980800027,"name":"Carol"}],"seed":"70d861d1083da06d314356e37c33c28b89814604522bd372d3690b9e240b840c","salt":1456074444127600676,"state":{"key":"b96345c7acfe9ff2a1bfa6f69c20ea47b912cfe2fec400ed0302d6b26d6c9eab","deal":1,"hands":[["3S","3D","5S","5C","5D","7H","7C","8C","8D","9H","JC","QD","KS","KH","AD","2S","RJ"],["3H","6S","6H","6C","8S","9S","9C","9D","TS","TH","TC","QC","AH","AC","2C","2D","BJ"],["4S","4H","4C","4D","5H","6D","7S","7D","8H","TD","JS","JH","QS","KC","KD","AS","2H"]],"kitty":["3C","JD","QH"],"turn":1,"bids":[null,null,null],"landlord":null,"played":[],"hinted":[],"hint":null,"rules":"happy","doubles":[false,false,false]},"turns":{"1":{"decision":0,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('ZC9CT2Y4Y9',1456074443980800022,1456074443980800024,1456074444127600679,'highlow',1,'closed',4,1.76722560003500294683e+09,1.76722560503500294689e+09,'{"id":"ZC9CT2Y4Y9","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600679,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":0,"has_penalties":false,"opened_at":1767225600.035003,"version":4,"status":"closed","rematch":"27YMAWYHD9","round":0,"series":{"id":"BRZMGRE5SQ","kind":"night","is_open":true,"summary":""},"seed":"","active_at":1767225600.035003,"closing":"expired","ended_at":1767225600.035003}');
INSERT INTO "tables" VALUES('27YMAWYHD9',1456074443980800022,1456074443980800024,1456074444127600679,'niuniu',1,'finished',4,1.76722560003500294683e+09,1.76722560503500294689e+09,'{"id":"27YMAWYHD9","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600679,"game_name":"niuniu","options":{"mode":"showdown","rules":"classic","banker":0},"language":"en","turn_seconds":30,"has_penalties":false,"opened_at":1767225600.035003,"version":4,"status":"finished","seats":[{"user_id":1456074443980800025,"name":"Alice","has_moved":true,"chooser":"person"},{"user_id":1456074443980800027,"name":"Carol","has_moved":true,"chooser":"person","wins":1}],"rematch":"YH85DAEXKY","series":{"id":"BRZMGRE5SQ","kind":"night","is_open":true,"summary":""},"seed":"4c0a6b082c866a341a4c0936a22e423151085b2a940d1457b39d49faaea2fce3","salt":1456074444127600681,"state":{"options":{"mode":"showdown","rules":"classic","banker":0},"key":"e37b6cc0e98808bf80ced0124d732104bbfa786bde6acf82bb5d43a1a6bd91ac","hands":[["5H","AH","5C","2S","3S"],["6H","8C","4H","AS","QH"]],"phase":"over","pending":[],"bids":[null,null],"bets":[null,null],"banker":null},"moves":2,"active_at":1767225600.035003,"standings":[{"verdict":"loss","points":-3,"streak":null,"moves":0},{"verdict":"win","points":3,"streak":null,"moves":0}],"ended_at":1767225600.035003}');
INSERT INTO "tables" VALUES('YH85DAEXKY',1456074443980800022,1456074443980800024,1456074444127600679,'niuniu',1,'running',1,1.76722560003500294683e+09,1.76722561503500294683e+09,'{"id":"YH85DAEXKY","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074444127600679,"game_name":"niuniu","options":{"mode":"showdown","rules":"classic","banker":0},"language":"en","turn_seconds":30,"has_penalties":false,"opened_at":1767225600.035003,"version":1,"status":"running","seats":[{"user_id":1456074443980800025,"name":"Alice"},{"user_id":1456074443980800027,"name":"Carol"}],"round":2,"series":{"id":"BRZMGRE5SQ","kind":"night","is_open":true,"summary":"{\"id\":\"BRZMGRE5SQ\",\"plan\":{\"game\":\"niuniu\",\"rounds\":2,\"forfeits\":\"none\"},\"language\":\"en\",\"home_id\":1456074443980800024,\"offer\":{\"games\":[\"highlow\",\"niuniu\",\"doudizhu\",\"bluff\"],\"packs\":[],\"has_penalties\":true,\"allows_typing\":true,\"has_entries\":true},\"opened_at\":1767225600.035003,\"stage\":\"rounds\",\"players\":[{\"user_id\":1456074443980800025,\"name\":\"Alice\",\"luck\":-0.5},{\"user_id\":1456074443980800027,\"name\":\"Carol\",\"luck\":0.5}],\"host_seen_at\":1767225600.035003,\"active_at\":1767225600.035003,\"table_id\":\"YH85DAEXKY\",\"tables_opened\":2,\"seated\":[0,1],\"next_seed\":\"df8e58779daa56967ef038a37b6fd241ad29e53263c62a7b3985514d7408dda0\",\"rounds\":[{\"table_id\":\"27YMAWYHD9\",\"game\":\"niuniu\",\"scores\":{\"0\":-1,\"1\":1},\"is_ranked\":true}]}"},"seed":"9494578d2fbcd3193161e5b8d387642c8a4f0014bcf8af0d54c046708ba02ba4","salt":1456074444127600687,"state":{"options":{"mode":"showdown","rules":"classic","banker":0},"key":"c88be5c2b8252f44e7b6389d48bb81f46ed4cc0a5301257ddf25e7a17dc8bc8c","hands":[["2H","AS","2D","4C","5H"],["4D","8D","7S","8S","QS"]],"phase":"revealing","pending":[0,1],"bids":[null,null],"bets":[null,null],"banker":null},"turns":{"0":{"decision":3,"since":1767225600.035003},"1":{"decision":3,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('Q2KV6RVRS6',1456074443980800022,1456074443980800024,NULL,'klondike',1,'running',2,1.76722560003500294683e+09,1.76843520003500294683e+09,'{"id":"Q2KV6RVRS6","guild_id":1456074443980800022,"channel_id":1456074443980800024,"game_name":"klondike","options":{"draw":1,"number":1,"secret":null,"race":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.035003,"version":2,"status":"running","seats":[{"user_id":1456074443980800026,"name":"Bob","reads_text":true}],"seed":"a8f1e8b45780dcf2119a9a67ec568c5df3495c7aa3c7f23b9451bc5238ebaef5","salt":1456074444127600703,"state":{"options":{"draw":1,"number":1,"secret":null,"race":false},"position":{"columns":[{"down":[],"up":["9H"]},{"down":["AD"],"up":["JC"]},{"down":["6C","5C"],"up":["KC"]},{"down":["8S","7C","QH"],"up":["KH"]},{"down":["AH","QD","KD","8C"],"up":["3D"]},{"down":["9D","7S","TD","TC","7D"],"up":["5H"]},{"down":["6H","KS","JH","QS","4C","4D"],"up":["3S"]}],"foundations":[0,0,0,0],"stock":["JD","2S","8D","7H","6D","3H","JS","AS","9C","2H","4H","2D","4S","5S","TH","8H","QC","5D","2C","TS","9S","3C","6S","AC"],"waste":[],"draw":1},"history":[],"moves":0,"stock_seen":false,"gave_up":false,"advice":null},"turns":{"0":{"decision":0,"since":1767225600.035003}},"active_at":1767225600.035003}');
INSERT INTO "tables" VALUES('T3K9WPSNY6',1456074443980800022,1456074443980800024,NULL,'klondike',1,'finished',3,1.76722560003500294683e+09,1.76722560503500294689e+09,'{"id":"T3K9WPSNY6","guild_id":1456074443980800022,"channel_id":1456074443980800024,"game_name":"klondike","options":{"draw":1,"number":2,"secret":null,"race":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.035003,"version":3,"status":"finished","seats":[{"user_id":1456074443980800026,"name":"Bob","stand_in":"left","reads_text":true,"has_moved":true,"chooser":"person"}],"leavers":[0],"seed":"f1d0d3ad2dcd4d92eedd4259f7f831072e88735aaa423dda7eb94148b3385f32","salt":1456074444127600710,"state":{"options":{"draw":1,"number":2,"secret":null,"race":false},"position":{"columns":[{"down":[],"up":["7C"]},{"down":["AH"],"up":["QD"]},{"down":["TD","KC"],"up":["AD"]},{"down":["QC","JS","9S"],"up":["KD"]},{"down":["6C","8C","3S","4H"],"up":["3D"]},{"down":["4C","5D","QS","2H","7S"],"up":["4S"]},{"down":["JH","TH","7H","5S","6S","2S"],"up":["6H"]}],"foundations":[0,0,0,0],"stock":["8H","TC","JC","6D","TS","8D","KS","AS","3H","2C","KH","8S","7D","4D","2D","3C","9D","AC","9C","JD","5C","QH","5H"],"waste":["9H"],"draw":1},"history":["D/0"],"moves":1,"stock_seen":false,"gave_up":true,"advice":null},"moves":2,"active_at":1767225600.035003,"standings":[{"verdict":"loss","points":0,"streak":null,"moves":1}],"ended_at":1767225600.035003}');
CREATE TABLE text_readers (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_text_readers PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "text_readers" VALUES(1456074443980800022,1456074443980800026);
CREATE TABLE timers (
	guild_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (guild_id, kind, subject)
);
INSERT INTO "timers" VALUES(1456074443980800022,'race','2026-01-01',1767312000.0);
INSERT INTO "timers" VALUES(1456074443980800022,'night','BRZMGRE5SQ',1.76722740003500294685e+09);
INSERT INTO "timers" VALUES(1456074443980800022,'weekly night notice','',1.76722566003500294691e+09);
INSERT INTO "timers" VALUES(1456074443980800022,'weekly night','2026-01-02',1767384000.0);
CREATE TABLE totals (
	guild_id BIGINT NOT NULL, 
	since DOUBLE NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	played BIGINT NOT NULL, 
	won BIGINT NOT NULL, 
	lost BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	streak BIGINT NOT NULL, 
	penalties BIGINT NOT NULL, 
	CONSTRAINT pk_totals PRIMARY KEY (guild_id, since, ranked, game, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "totals" VALUES(1456074443980800022,0.0,0,'',1456074443980800026,1,0,1,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,0,'klondike',1456074443980800026,1,0,1,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'',1456074443980800025,2,0,2,-3,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'',1456074443980800026,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'',1456074443980800027,1,1,0,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'highlow',1456074443980800025,1,0,1,0,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'highlow',1456074443980800026,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'niuniu',1456074443980800025,1,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'niuniu',1456074443980800027,1,1,0,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,0,'',1456074443980800026,1,0,1,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,0,'klondike',1456074443980800026,1,0,1,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'',1456074443980800025,2,0,2,-3,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'',1456074443980800026,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'',1456074443980800027,1,1,0,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'highlow',1456074443980800025,1,0,1,0,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'highlow',1456074443980800026,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'niuniu',1456074443980800025,1,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'niuniu',1456074443980800027,1,1,0,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,0,'',1456074443980800026,1,0,1,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,0,'klondike',1456074443980800026,1,0,1,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'',1456074443980800025,2,0,2,-3,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'',1456074443980800026,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'',1456074443980800027,1,1,0,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'highlow',1456074443980800025,1,0,1,0,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'highlow',1456074443980800026,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'niuniu',1456074443980800025,1,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'niuniu',1456074443980800027,1,1,0,3,1,0);
CREATE INDEX debts_by_member ON debts (guild_id, user_id, drawn_at);
CREATE INDEX debts_by_time ON debts (guild_id, drawn_at);
CREATE INDEX results_by_member ON results (guild_id, ranked, user_id, game, at, won, points, streak, win_streak, penalties);
CREATE INDEX seats_by_member ON seats (guild_id, user_id, is_taken);
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_by_server ON tables (guild_id, status, opened_at);
CREATE INDEX timers_by_due ON timers (due_at);
CREATE INDEX results_by_time ON results (guild_id, at, contest, user_id);
CREATE INDEX results_in_order ON results (guild_id, user_id, ranked, at, game, overall, won, lost, points, streak, win_streak, penalties);
CREATE INDEX totals_by_member ON totals (guild_id, user_id, since);
CREATE INDEX debts_by_expiry ON debts (guild_id, expires_at, status, drawn_at, id);
CREATE INDEX debts_by_member_expiry ON debts (guild_id, user_id, expires_at, status, role_id);
CREATE INDEX debts_by_winner ON debts (guild_id, winner_id);
CREATE INDEX attempts_by_member ON attempts (guild_id, user_id);
CREATE INDEX results_by_puzzle ON results (guild_id, user_id, puzzle) WHERE puzzle IS NOT NULL;
CREATE INDEX forms_by_rating ON forms (guild_id, ranked, game, rating, user_id) WHERE rating IS NOT NULL;
CREATE TRIGGER total_a_result AFTER INSERT ON results FOR EACH ROW BEGIN 
        INSERT INTO totals (guild_id, since, ranked, game, user_id, played, won, lost, points, streak, penalties)
        SELECT NEW.guild_id, spans.since, NEW.ranked, boards.game, NEW.user_id,
            1, NEW.won, NEW.lost, NEW.points, boards.streak, NEW.penalties
        FROM spans, (
            SELECT NEW.game AS game, NEW.streak AS streak UNION ALL SELECT '', NEW.win_streak WHERE NEW.overall
        ) AS boards
        WHERE spans.guild_id = NEW.guild_id AND spans.since <= NEW.at AND spans.counted_to >= NEW.user_id
        ON CONFLICT (guild_id, since, ranked, game, user_id) DO UPDATE SET
            played = totals.played + 1,
            won = totals.won + excluded.won,
            lost = totals.lost + excluded.lost,
            points = totals.points + excluded.points,
            streak = CASE WHEN excluded.streak > totals.streak THEN excluded.streak ELSE totals.streak END,
            penalties = totals.penalties + excluded.penalties
        ; END;
CREATE TRIGGER total_a_penalty AFTER UPDATE OF penalties ON results FOR EACH ROW BEGIN 
        UPDATE totals SET penalties = penalties + NEW.penalties - OLD.penalties
        WHERE guild_id = NEW.guild_id AND since IN (SELECT since FROM spans WHERE spans.guild_id = NEW.guild_id AND spans.since <= NEW.at AND spans.counted_to >= NEW.user_id)
            AND ranked = NEW.ranked AND user_id = NEW.user_id
            AND game IN (NEW.game, CASE WHEN NEW.overall THEN '' END)
        ; END;
CREATE TRIGGER drop_totals AFTER DELETE ON results FOR EACH ROW BEGIN DELETE FROM totals WHERE guild_id = OLD.guild_id AND user_id = OLD.user_id; END;
CREATE INDEX nights_by_time ON nights (guild_id, opened_at);
CREATE INDEX nights_by_table ON nights (table_id);
CREATE INDEX nights_by_channel ON nights (is_open, guild_id, channel_id);
CREATE INDEX studied_puzzles_by_time ON studied_puzzles (guild_id, at, user_id, puzzle);
COMMIT;
