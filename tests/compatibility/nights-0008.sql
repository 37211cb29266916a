-- Written by release 1.1.0: a finished night, a stopped one, and one that stands between its two rounds.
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
CREATE TABLE bars (
	guild_id BIGINT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	user_id BIGINT, 
	barred_at DOUBLE NOT NULL, 
	CONSTRAINT pk_bars PRIMARY KEY (guild_id, fingerprint)
);
CREATE TABLE changes (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	at DOUBLE NOT NULL, 
	action TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (guild_id, number)
);
INSERT INTO "changes" VALUES(1456074443980800022,1,1456074443980800021,1.76722561000116205214e+09,'stopped','8XF67QDKFC');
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
INSERT INTO "debts" VALUES(1456074443980800022,'V4HHMZJBTD','GQM6ZAJWH5',1456074443980800026,0,'night','chat.52','Write a two-line text exchange between the king and queen about how you play.',2,1456074443980800025,NULL,'owed',1767225600.0,1767830400.0,NULL,NULL,1456074443980800024,0);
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
INSERT INTO "forms" VALUES(1456074443980800022,1,'niuniu',1456074443980800025,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'',1456074443980800025,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'niuniu',1456074443980800026,0,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'',1456074443980800026,0,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'niuniu',1456074443980800027,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'',1456074443980800027,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'night',1456074443980800025,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'night',1456074443980800027,0,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800022,1,'night',1456074443980800026,-1,NULL,NULL);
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
INSERT INTO "interactions" VALUES(1456074443980800028);
INSERT INTO "interactions" VALUES(1456074443980800030);
INSERT INTO "interactions" VALUES(1456074443980800031);
INSERT INTO "interactions" VALUES(1456074443980800032);
INSERT INTO "interactions" VALUES(1456074443980800034);
INSERT INTO "interactions" VALUES(1456074443980800036);
INSERT INTO "interactions" VALUES(1456074443980800038);
INSERT INTO "interactions" VALUES(1456074443980800040);
INSERT INTO "interactions" VALUES(1456074485923840000);
INSERT INTO "interactions" VALUES(1456074485928034304);
INSERT INTO "interactions" VALUES(1456074527871074304);
INSERT INTO "interactions" VALUES(1456074527896240128);
INSERT INTO "interactions" VALUES(1456074527896240129);
INSERT INTO "interactions" VALUES(1456074527896240130);
INSERT INTO "interactions" VALUES(1456074527896240132);
INSERT INTO "interactions" VALUES(1456074527896240134);
INSERT INTO "interactions" VALUES(1456074527896240136);
CREATE TABLE members (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800025,'Alice');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800026,'Bob');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800027,'Carol');
INSERT INTO "members" VALUES(1456074443980800022,1456074443980800021,'Admin');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, chooser TEXT DEFAULT 'unknown' NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('88WSP7KXCR',1,0,'reveal','person');
INSERT INTO "moves" VALUES('88WSP7KXCR',2,1,'reveal','person');
INSERT INTO "moves" VALUES('88WSP7KXCR',3,2,'reveal','person');
INSERT INTO "moves" VALUES('SP3GS4CSTV',1,0,'reveal','person');
INSERT INTO "moves" VALUES('SP3GS4CSTV',2,1,'reveal','person');
INSERT INTO "moves" VALUES('SP3GS4CSTV',3,2,'reveal','person');
CREATE TABLE night_players (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	night_id TEXT NOT NULL, 
	CONSTRAINT pk_night_players PRIMARY KEY (guild_id, user_id, night_id)
);
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800025,'GQM6ZAJWH5');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800026,'GQM6ZAJWH5');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800027,'GQM6ZAJWH5');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800025,'B3DD2F6QF6');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800025,'YT79Z8FY9F');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800026,'YT79Z8FY9F');
INSERT INTO "night_players" VALUES(1456074443980800022,1456074443980800027,'YT79Z8FY9F');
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
INSERT INTO "nights" VALUES(1456074443980800022,'GQM6ZAJWH5',1456074443980800024,'88WSP7KXCR',0,1767225600.0,'{"id":"GQM6ZAJWH5","plan":{"game":"niuniu","rounds":1},"language":"en","home_id":1456074443980800024,"offer":{"games":["highlow","niuniu","doudizhu","bluff"],"packs":["chat"],"has_penalties":true,"allows_typing":true,"has_entries":true},"opened_at":1767225600.0,"stage":"over","players":[{"user_id":1456074443980800025,"name":"Alice","luck":0.6666666666666667},{"user_id":1456074443980800026,"name":"Bob","luck":-0.3333333333333333},{"user_id":1456074443980800027,"name":"Carol","luck":-0.3333333333333333}],"host_seen_at":1767225600.0,"active_at":1767225600.0,"table_id":"88WSP7KXCR","tables_opened":1,"seated":[0,1,2],"next_seed":"cc309449a3136cb9b3c581a0a2eb2689ff6a5c7db23202fa108657e226c88b04","rounds":[{"table_id":"88WSP7KXCR","game":"niuniu","scores":{"0":1,"1":-1,"2":0},"is_ranked":true}],"last":1,"owed":[{"seat":1,"text":"Write a two-line text exchange between the king and queen about how you play.","winner":0,"role_id":null,"until":1767830400.0,"is_settled":false}]}');
INSERT INTO "nights" VALUES(1456074443980800022,'B3DD2F6QF6',1456074443980800024,'8XF67QDKFC',0,1767225610.0,'{"id":"B3DD2F6QF6","plan":{},"language":"en","home_id":1456074443980800024,"offer":{"games":["highlow","niuniu","doudizhu","bluff"],"packs":["chat"],"has_penalties":true,"allows_typing":true,"has_entries":true},"opened_at":1767225610.0,"stage":"stopped","players":[{"user_id":1456074443980800025,"name":"Alice"}],"host_seen_at":1767225610.0,"active_at":1767225610.0,"table_id":"8XF67QDKFC","next_seed":"5cf10536e68d08e445a38835c30df8e33403f6416895c7a4caecf5fcf5790da6"}');
INSERT INTO "nights" VALUES(1456074443980800022,'YT79Z8FY9F',1456074443980800024,'SP3GS4CSTV',1,1.76722562000116205221e+09,'{"id":"YT79Z8FY9F","plan":{"game":"niuniu","rounds":2},"language":"en","home_id":1456074443980800024,"offer":{"games":["highlow","niuniu","doudizhu","bluff"],"packs":["chat"],"has_penalties":true,"allows_typing":true,"has_entries":true},"opened_at":1767225620.001162,"stage":"rounds","players":[{"user_id":1456074443980800025,"name":"Alice","luck":-0.3333333333333333},{"user_id":1456074443980800026,"name":"Bob","luck":-0.3333333333333333},{"user_id":1456074443980800027,"name":"Carol","luck":0.6666666666666667}],"host_seen_at":1767225620.007568,"active_at":1767225620.007568,"table_id":"SP3GS4CSTV","tables_opened":1,"seated":[0,1,2],"next_seed":"51f8b744e35ef3e983ba0c50373ddbacfe63b577f79c0292c0bede9957aaee7f","rounds":[{"table_id":"SP3GS4CSTV","game":"niuniu","scores":{"0":-1,"1":0,"2":1},"is_ranked":true}]}');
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
CREATE TABLE races (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	has_penalty BOOLEAN NOT NULL, 
	is_settled BOOLEAN NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (guild_id, day)
);
CREATE TABLE reminders (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_reminders PRIMARY KEY (guild_id, user_id)
);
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
INSERT INTO "results" VALUES(1456074443980800022,'88WSP7KXCR',1456074443980800025,'niuniu',1,1767225600.0,1,0,4,1,1,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'88WSP7KXCR',1456074443980800026,'niuniu',1,1767225600.0,0,1,-2,0,0,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'88WSP7KXCR',1456074443980800027,'niuniu',1,1767225600.0,0,0,-2,0,0,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'GQM6ZAJWH5',1456074443980800025,'night',1,1.76722560000000023837e+09,1,0,1,1,0,0,0,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'GQM6ZAJWH5',1456074443980800026,'night',1,1.76722560000000023837e+09,0,1,-1,0,0,1,0,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'GQM6ZAJWH5',1456074443980800027,'night',1,1.76722560000000023837e+09,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'SP3GS4CSTV',1456074443980800025,'niuniu',1,1.76722562000756788251e+09,0,1,-1,0,0,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'SP3GS4CSTV',1456074443980800026,'niuniu',1,1.76722562000756788251e+09,0,0,-1,0,0,0,1,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800022,'SP3GS4CSTV',1456074443980800027,'niuniu',1,1.76722562000756788251e+09,1,0,2,1,1,0,1,NULL,NULL);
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
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800025,'88WSP7KXCR',0,'niuniu',3.33333333333333314829e-01,1);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800025,'SP3GS4CSTV',0,'niuniu',3.33333333333333314829e-01,0);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800026,'88WSP7KXCR',0,'niuniu',3.33333333333333314829e-01,0);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800026,'SP3GS4CSTV',0,'niuniu',3.33333333333333314829e-01,0);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800027,'88WSP7KXCR',0,'niuniu',3.33333333333333314829e-01,0);
INSERT INTO "risks" VALUES(1456074443980800022,1456074443980800027,'SP3GS4CSTV',0,'niuniu',3.33333333333333314829e-01,1);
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
INSERT INTO "seats" VALUES('88WSP7KXCR',1456074443980800025,1456074443980800022,0);
INSERT INTO "seats" VALUES('88WSP7KXCR',1456074443980800026,1456074443980800022,0);
INSERT INTO "seats" VALUES('88WSP7KXCR',1456074443980800027,1456074443980800022,0);
INSERT INTO "seats" VALUES('SP3GS4CSTV',1456074443980800025,1456074443980800022,0);
INSERT INTO "seats" VALUES('SP3GS4CSTV',1456074443980800026,1456074443980800022,0);
INSERT INTO "seats" VALUES('SP3GS4CSTV',1456074443980800027,1456074443980800022,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800022,'{"discord_language":"en"}');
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
INSERT INTO "tables" VALUES('QZSQ4S3K8J',1456074443980800022,1456074443980800024,1456074443980800029,'highlow',1,'closed',6,1767225600.0,NULL,'{"id":"QZSQ4S3K8J","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074443980800029,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":0,"has_penalties":false,"opened_at":1767225600.0,"version":6,"status":"closed","rematch":"88WSP7KXCR","round":0,"series":{"id":"GQM6ZAJWH5","kind":"night","is_open":true,"summary":""},"seed":"","active_at":1767225600.0,"closing":"expired","ended_at":1767225600.0}');
INSERT INTO "tables" VALUES('88WSP7KXCR',1456074443980800022,1456074443980800024,1456074443980800029,'niuniu',1,'finished',6,1767225600.0,NULL,'{"id":"88WSP7KXCR","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074443980800029,"game_name":"niuniu","options":{"mode":"showdown","rules":"classic","banker":0},"language":"en","turn_seconds":30,"has_penalties":false,"opened_at":1767225600.0,"version":6,"status":"finished","seats":[{"user_id":1456074443980800025,"name":"Alice","has_moved":true,"chooser":"person","wins":1},{"user_id":1456074443980800026,"name":"Bob","has_moved":true,"chooser":"person"},{"user_id":1456074443980800027,"name":"Carol","has_moved":true,"chooser":"person"}],"series":{"id":"GQM6ZAJWH5","kind":"night","is_open":false,"summary":"{\"id\":\"GQM6ZAJWH5\",\"plan\":{\"game\":\"niuniu\",\"rounds\":1},\"language\":\"en\",\"home_id\":1456074443980800024,\"offer\":{\"games\":[\"highlow\",\"niuniu\",\"doudizhu\",\"bluff\"],\"packs\":[\"chat\"],\"has_penalties\":true,\"allows_typing\":true,\"has_entries\":true},\"opened_at\":1767225600.0,\"stage\":\"over\",\"players\":[{\"user_id\":1456074443980800025,\"name\":\"Alice\",\"luck\":0.6666666666666667},{\"user_id\":1456074443980800026,\"name\":\"Bob\",\"luck\":-0.3333333333333333},{\"user_id\":1456074443980800027,\"name\":\"Carol\",\"luck\":-0.3333333333333333}],\"host_seen_at\":1767225600.0,\"active_at\":1767225600.0,\"table_id\":\"88WSP7KXCR\",\"tables_opened\":1,\"seated\":[0,1,2],\"next_seed\":\"cc309449a3136cb9b3c581a0a2eb2689ff6a5c7db23202fa108657e226c88b04\",\"rounds\":[{\"table_id\":\"88WSP7KXCR\",\"game\":\"niuniu\",\"scores\":{\"0\":1,\"1\":-1,\"2\":0},\"is_ranked\":true}],\"last\":1,\"owed\":[{\"seat\":1,\"text\":\"Write a two-line text exchange between the king and queen about how you play.\",\"winner\":0,\"role_id\":null,\"until\":1767830400.0,\"is_settled\":false}]}"},"seed":"82f7e86aab2427682be54974e6e5f936a41463f3576980adef1d174f7213e6b3","salt":1456074443980800032,"state":{"options":{"mode":"showdown","rules":"classic","banker":0},"key":"a51a48148b82e7e5af15e7ccb3750bf69b2a0c4b8227293946fb93d76dd21a8d","hands":[["2D","6D","QD","AS","9S"],["3C","6S","7D","3D","6C"],["KC","4D","2C","AH","9H"]],"phase":"over","pending":[],"bids":[null,null,null],"bets":[null,null,null],"banker":null},"moves":3,"active_at":1767225600.0,"standings":[{"verdict":"win","points":4,"streak":null,"moves":0},{"verdict":"loss","points":-2,"streak":null,"moves":0},{"verdict":"neither","points":-2,"streak":null,"moves":0}],"ended_at":1767225600.0}');
INSERT INTO "tables" VALUES('8XF67QDKFC',1456074443980800022,1456074443980800024,1456074485923840001,'highlow',1,'closed',4,1767225610.0,NULL,'{"id":"8XF67QDKFC","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074485923840001,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":0,"has_penalties":false,"opened_at":1767225610.0,"version":4,"status":"closed","round":0,"series":{"id":"B3DD2F6QF6","kind":"night","is_open":false,"summary":"{\"id\":\"B3DD2F6QF6\",\"plan\":{},\"language\":\"en\",\"home_id\":1456074443980800024,\"offer\":{\"games\":[\"highlow\",\"niuniu\",\"doudizhu\",\"bluff\"],\"packs\":[\"chat\"],\"has_penalties\":true,\"allows_typing\":true,\"has_entries\":true},\"opened_at\":1767225610.0,\"stage\":\"stopped\",\"players\":[{\"user_id\":1456074443980800025,\"name\":\"Alice\"}],\"host_seen_at\":1767225610.0,\"active_at\":1767225610.0,\"table_id\":\"8XF67QDKFC\",\"next_seed\":\"5cf10536e68d08e445a38835c30df8e33403f6416895c7a4caecf5fcf5790da6\"}"},"seed":"","active_at":1767225610.0,"closing":"expired","ended_at":1767225610.0}');
INSERT INTO "tables" VALUES('9VPJ674NT2',1456074443980800022,1456074443980800024,1456074527871074305,'highlow',1,'closed',6,1.76722562000116205221e+09,NULL,'{"id":"9VPJ674NT2","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074527871074305,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":0,"has_penalties":false,"opened_at":1767225620.001162,"version":6,"status":"closed","rematch":"SP3GS4CSTV","round":0,"series":{"id":"YT79Z8FY9F","kind":"night","is_open":true,"summary":""},"seed":"","active_at":1767225620.001162,"closing":"expired","ended_at":1767225620.001162}');
INSERT INTO "tables" VALUES('SP3GS4CSTV',1456074443980800022,1456074443980800024,1456074527871074305,'niuniu',1,'between tables',5,1.76722562000756788251e+09,NULL,'{"id":"SP3GS4CSTV","guild_id":1456074443980800022,"channel_id":1456074443980800024,"message_id":1456074527871074305,"game_name":"niuniu","options":{"mode":"showdown","rules":"classic","banker":0},"language":"en","turn_seconds":30,"has_penalties":false,"opened_at":1767225620.007568,"version":5,"status":"finished","seats":[{"user_id":1456074443980800025,"name":"Alice","has_moved":true,"chooser":"person"},{"user_id":1456074443980800026,"name":"Bob","has_moved":true,"chooser":"person"},{"user_id":1456074443980800027,"name":"Carol","has_moved":true,"chooser":"person","wins":1}],"series":{"id":"YT79Z8FY9F","kind":"night","is_open":true,"summary":"{\"id\":\"YT79Z8FY9F\",\"plan\":{\"game\":\"niuniu\",\"rounds\":2},\"language\":\"en\",\"home_id\":1456074443980800024,\"offer\":{\"games\":[\"highlow\",\"niuniu\",\"doudizhu\",\"bluff\"],\"packs\":[\"chat\"],\"has_penalties\":true,\"allows_typing\":true,\"has_entries\":true},\"opened_at\":1767225620.001162,\"stage\":\"rounds\",\"players\":[{\"user_id\":1456074443980800025,\"name\":\"Alice\",\"luck\":-0.3333333333333333},{\"user_id\":1456074443980800026,\"name\":\"Bob\",\"luck\":-0.3333333333333333},{\"user_id\":1456074443980800027,\"name\":\"Carol\",\"luck\":0.6666666666666667}],\"host_seen_at\":1767225620.007568,\"active_at\":1767225620.007568,\"table_id\":\"SP3GS4CSTV\",\"tables_opened\":1,\"seated\":[0,1,2],\"next_seed\":\"51f8b744e35ef3e983ba0c50373ddbacfe63b577f79c0292c0bede9957aaee7f\",\"rounds\":[{\"table_id\":\"SP3GS4CSTV\",\"game\":\"niuniu\",\"scores\":{\"0\":-1,\"1\":0,\"2\":1},\"is_ranked\":true}]}"},"seed":"74d7246ca3d462a0e5fe27e03fedb26a931af11bd9b9529052526235af00e028","salt":1456074527896240130,"state":{"options":{"mode":"showdown","rules":"classic","banker":0},"key":"14fbcb4e18f37fdc238799b102d7d0ececc0d695958959f16f4eee4551a83f7d","hands":[["JS","QC","7C","TD","7H"],["9S","3C","5H","8D","QS"],["3S","QD","2S","6D","5S"]],"phase":"over","pending":[],"bids":[null,null,null],"bets":[null,null,null],"banker":null},"moves":3,"active_at":1767225620.007568,"standings":[{"verdict":"loss","points":-1,"streak":null,"moves":0},{"verdict":"neither","points":-1,"streak":null,"moves":0},{"verdict":"win","points":2,"streak":null,"moves":0}],"ended_at":1767225620.007568}');
CREATE TABLE text_readers (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_text_readers PRIMARY KEY (guild_id, user_id)
);
CREATE TABLE timers (
	guild_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (guild_id, kind, subject)
);
INSERT INTO "timers" VALUES(1456074443980800022,'night','YT79Z8FY9F',1.76722742000756788253e+09);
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
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'',1456074443980800025,2,1,1,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'',1456074443980800026,2,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'',1456074443980800027,2,1,0,0,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'night',1456074443980800025,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'night',1456074443980800026,1,0,1,-1,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'night',1456074443980800027,1,0,0,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'niuniu',1456074443980800025,2,1,1,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'niuniu',1456074443980800026,2,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,0.0,1,'niuniu',1456074443980800027,2,1,0,0,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'',1456074443980800025,2,1,1,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'',1456074443980800026,2,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'',1456074443980800027,2,1,0,0,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'night',1456074443980800025,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'night',1456074443980800026,1,0,1,-1,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'night',1456074443980800027,1,0,0,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'niuniu',1456074443980800025,2,1,1,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'niuniu',1456074443980800026,2,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1766966400.0,1,'niuniu',1456074443980800027,2,1,0,0,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'',1456074443980800025,2,1,1,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'',1456074443980800026,2,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'',1456074443980800027,2,1,0,0,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'night',1456074443980800025,1,1,0,1,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'night',1456074443980800026,1,0,1,-1,0,1);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'night',1456074443980800027,1,0,0,0,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'niuniu',1456074443980800025,2,1,1,3,1,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'niuniu',1456074443980800026,2,0,1,-3,0,0);
INSERT INTO "totals" VALUES(1456074443980800022,1767225600.0,1,'niuniu',1456074443980800027,2,1,0,0,1,0);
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
