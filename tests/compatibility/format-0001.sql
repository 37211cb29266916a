BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "attempts" VALUES(1456074443980800019,'2026-01-01','730767863d34501e1077a8a8',1456074443980800024,'8GVVDECAAX',0,0,0,0.0,0);
CREATE TABLE changes (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	at DOUBLE NOT NULL, 
	action TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (guild_id, number)
);
INSERT INTO "changes" VALUES(1456074443980800019,1,1456074443980800018,1767225600.0,'turn_seconds','90');
INSERT INTO "changes" VALUES(1456074443980800019,2,1456074443980800018,1767225600.0,'packs','');
INSERT INTO "changes" VALUES(1456074443980800019,3,1456074443980800018,1767225600.0,'added','Bow to {winner}');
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
	salt BIGINT, 
	CONSTRAINT pk_debts PRIMARY KEY (guild_id, id), 
	CONSTRAINT uq_debts UNIQUE (guild_id, contest, user_id, is_second)
);
INSERT INTO "debts" VALUES(1456074443980800019,'3Q2M2SHDKQ','6JQC8NE4MF',1456074443980800022,0,'highlow','RJ7ZXXXRQW','Bow to {winner}',2,1456074443980800023,NULL,'owed',1767225600.0,1767830400.0,NULL,NULL);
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
INSERT INTO "forms" VALUES(1456074443980800019,1,'highlow',1456074443980800022,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800019,1,'',1456074443980800022,-1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800019,1,'highlow',1456074443980800023,1,NULL,NULL);
INSERT INTO "forms" VALUES(1456074443980800019,1,'',1456074443980800023,1,NULL,NULL);
CREATE TABLE gambles (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	contest TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	chance DOUBLE NOT NULL, 
	won BOOLEAN, 
	CONSTRAINT pk_gambles PRIMARY KEY (guild_id, user_id, contest, number)
)
 WITHOUT ROWID

;
INSERT INTO "gambles" VALUES(1456074443980800019,1456074443980800022,'6JQC8NE4MF',0,'highlow',3.7735849056603776308e-01,0);
INSERT INTO "gambles" VALUES(1456074443980800019,1456074443980800023,'6JQC8NE4MF',0,'highlow',4.50980392156862752717e-01,1);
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
INSERT INTO "interactions" VALUES(1456074443980800027);
INSERT INTO "interactions" VALUES(1456074443980800030);
INSERT INTO "interactions" VALUES(1456074443980800031);
INSERT INTO "interactions" VALUES(1456074443980800033);
INSERT INTO "interactions" VALUES(1456074443980800035);
INSERT INTO "interactions" VALUES(1456074443980800036);
INSERT INTO "interactions" VALUES(1456074443980800038);
INSERT INTO "interactions" VALUES(1456074443980800040);
INSERT INTO "interactions" VALUES(1456074443980800042);
INSERT INTO "interactions" VALUES(1456074443980800044);
INSERT INTO "interactions" VALUES(1456074443980800046);
INSERT INTO "interactions" VALUES(1456074443980800047);
INSERT INTO "interactions" VALUES(1456074443980800049);
INSERT INTO "interactions" VALUES(1456074443980800051);
INSERT INTO "interactions" VALUES(1456074443980800053);
INSERT INTO "interactions" VALUES(1456074443980800054);
INSERT INTO "interactions" VALUES(1456074443980800060);
INSERT INTO "interactions" VALUES(1456074443980800063);
INSERT INTO "interactions" VALUES(1456074443980800065);
INSERT INTO "interactions" VALUES(1456074443980800066);
INSERT INTO "interactions" VALUES(1456074443980800068);
INSERT INTO "interactions" VALUES(1456074443980800070);
INSERT INTO "interactions" VALUES(1456074443980800072);
INSERT INTO "interactions" VALUES(1456074443980800073);
INSERT INTO "interactions" VALUES(1456074443980800074);
INSERT INTO "interactions" VALUES(1456074443980800079);
INSERT INTO "interactions" VALUES(1456074443980800082);
INSERT INTO "interactions" VALUES(1456074443980800085);
INSERT INTO "interactions" VALUES(1456074443980800087);
INSERT INTO "interactions" VALUES(1456074443980800089);
INSERT INTO "interactions" VALUES(1456074443980800091);
CREATE TABLE members (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800018,'Admin');
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800022,'Alice');
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800023,'Bob');
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800024,'Carol');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, number)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('6JQC8NE4MF',1,0,'lower');
INSERT INTO "moves" VALUES('6JQC8NE4MF',2,1,'higher');
INSERT INTO "moves" VALUES('6JQC8NE4MF',3,1,'pass');
INSERT INTO "moves" VALUES('7ACBX6TAFA',1,1,'bid 2');
INSERT INTO "moves" VALUES('8GVVDECAAX',1,0,'D');
INSERT INTO "moves" VALUES('ABJ7JAN4AS',1,1,'bid 3');
INSERT INTO "moves" VALUES('E2PYVSPTQ8',1,0,'turn kitty');
INSERT INTO "moves" VALUES('M9H4YPRFGD',1,0,'hint 0/0 winnable AD:1>F KD:4>1 QC:2>1 7D:3>2 8S:2>5 6C:S>5 KC:S>2 QD:7>2 AC:7>F JH:7>1 AH:S>F 5D:S>5 4C:6>5 9S:6>7 TS:S>1 9D:5>1 JC:S>2 TH:7>2 6H:3>7 9C:S>3 8D:S>3 7S:7>3 3H:7>5 9H:S>7 8C:S>7 7H:4>7 5S:4>3 2H:4>F 3H:5>F KH:S>4 4H:S>F 5H:S>F QS:S>4 JD:6>4 TD:3>6 KS:S>3 QH:S>3 JS:6>3 8H:6>2 2C:6>F 3C:S>F 4C:1>F 4S:5>1 2D:5>F AS:5>F 5C:S>F 3D:S>F 2S:S>F 3S:S>F 4S:1>F 5S:3>F 6H:3>F 7H:7>F 8H:2>F 6S:S>F 7S:3>F 4D:S>F 5D:1>F 6C:1>F 6D:5>F 7D:1>F 8D:3>F 8S:1>F 9S:2>F 9D:1>F TS:1>F 7C:S>F 8C:7>F 9C:3>F TD:3>F JS:3>F JD:4>F QS:4>F 9H:7>F TH:2>F JH:1>F QH:3>F KS:3>F KH:4>F TC:7>F JC:2>F QC:1>F QD:2>F KD:1>F KC:2>F');
INSERT INTO "moves" VALUES('W695YXEA4S',1,0,'higher');
CREATE TABLE notes (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('commands of 1456074443980800000','ecc04886993caad9528820b1b539a317b4157efed48721e026fe0d37866b2a8d');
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
INSERT INTO "penalties" VALUES(1456074443980800019,'RJ7ZXXXRQW',1,'Bow to {winner}',2,1,'',1,NULL,NULL);
CREATE TABLE races (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	has_penalty BOOLEAN NOT NULL, 
	is_settled BOOLEAN NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (guild_id, day)
);
INSERT INTO "races" VALUES(1456074443980800019,'2026-01-01','38f02697f0d7bf967b3d36ec0b9c2a6dcbe4ea77e0d8e8f6fdec065ab7a36b81',1767312000.0,0,0);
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
	penalties INTEGER NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (guild_id, contest, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1456074443980800019,'6JQC8NE4MF',1456074443980800022,'highlow',1,1767225600.0,0,1,0,0,0,1);
INSERT INTO "results" VALUES(1456074443980800019,'6JQC8NE4MF',1456074443980800023,'highlow',1,1767225600.0,1,0,1,1,1,0);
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
INSERT INTO "seats" VALUES('6JQC8NE4MF',1456074443980800022,1456074443980800019,0);
INSERT INTO "seats" VALUES('6JQC8NE4MF',1456074443980800023,1456074443980800019,0);
INSERT INTO "seats" VALUES('W695YXEA4S',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('W695YXEA4S',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('7ACBX6TAFA',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('7ACBX6TAFA',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('E2PYVSPTQ8',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('E2PYVSPTQ8',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('ABJ7JAN4AS',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('ABJ7JAN4AS',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('ABJ7JAN4AS',1456074443980800024,1456074443980800019,1);
INSERT INTO "seats" VALUES('M9H4YPRFGD',1456074443980800024,1456074443980800019,1);
INSERT INTO "seats" VALUES('8GVVDECAAX',1456074443980800024,1456074443980800019,1);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800019,'{"language":null,"time_zone":"UTC","turn_seconds":90,"games_off":[],"channels":[],"defaults":{},"penalties":true,"expiry_days":7,"packs":[],"entries_off":[],"manager_role":null,"daily_channel":null,"daily_penalty":false,"discord_language":"en","greeted":false}');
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
INSERT INTO "tables" VALUES('6JQC8NE4MF',1456074443980800019,1456074443980800021,1456074443980800034,'highlow',1,'finished',7,1767225600.0,1767225605.0,'{"id":"6JQC8NE4MF","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800034,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":7,"status":"finished","seats":[{"user_id":1456074443980800022,"name":"Alice","has_moved":true},{"user_id":1456074443980800023,"name":"Bob","has_moved":true,"wins":1}],"seed":"147ab0e1732838460c5a991f02e490f157f5e6d21ae0d5476fa05c4e33d9174b","salt":1456074443980800036,"state":{"mode":"round","key":"018d845694f3559e0a31737f70802ad92a5ec126c99059e1577a064bfce85103","order":[0,1],"players":[{"status":"wrong","streak":0,"points":0,"best":0,"has_called":true},{"status":"passed","streak":0,"points":1,"best":1,"has_called":true}],"deck":["5H","4S","5S","6D","2D","KS","5C","3D","TD","JD","TH","2C","QH","QS","7H","9D","2S","8C","9S","BJ","JH","RJ","7S","7D","JS","4C","6H","JC","9H","4D","9C","6C","KH","KC","4H","8H","TS","QD","AD","6S","8D","AC","5D","KD","TC","3S","2H","3H","AH","3C"],"showing":"QC","turn":null,"may_pass":false,"tied":[],"draws":[{"seat":0,"call":"lower","on":"8S","drawn":"AS","chance":0.37735849056603776,"right":false},{"seat":1,"call":"higher","on":"7C","drawn":"QC","chance":0.45098039215686275,"right":true}],"decision":3,"shuffles":0,"event":"passed","actor":1,"reshuffled":false},"moves":3,"active_at":1767225600.0,"standings":[{"verdict":"loss","points":0,"streak":0,"moves":0},{"verdict":"win","points":1,"streak":1,"moves":0}],"penalties":[{"seat":0,"text":"Bow to {winner}","winner":1,"role_id":null,"until":1767830400.0}],"ended_at":1767225600.0}');
INSERT INTO "tables" VALUES('W695YXEA4S',1456074443980800019,1456074443980800021,1456074443980800045,'highlow',1,'running',5,1767225600.0,1767225615.0,'{"id":"W695YXEA4S","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800045,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice","has_moved":true},{"user_id":1456074443980800023,"name":"Bob"}],"seed":"83c465ebcb685f6e2ec22d50d668647064832674ebe3a8906c58d8724bd4fbf6","salt":1456074443980800047,"state":{"mode":"round","key":"8ea460bb6fc02e64652268e9c1d7248b5b79c5804485018556d04a720f2c7cc9","order":[0,1],"players":[{"status":"waiting","streak":1,"points":0,"best":0,"has_called":true},{"status":"waiting","streak":0,"points":0,"best":0,"has_called":false}],"deck":["KH","3H","9D","2D","4H","AD","5D","BJ","2H","QS","4S","3D","QH","3C","8H","6H","9C","TH","KS","JC","8C","3S","AC","KD","TD","7S","TC","JD","5S","KC","6C","RJ","JS","8S","5C","JH","6D","5H","4D","AS","7H","AH","8D","2S","QC","6S","7C","7D","4C","TS","2C","QD"],"showing":"9H","turn":0,"may_pass":true,"tied":[],"draws":[{"seat":0,"call":"higher","on":"9S","drawn":"9H","chance":0.39622641509433965,"right":true}],"decision":1,"shuffles":0,"event":"drew","actor":0,"reshuffled":false},"moves":1,"turns":{"0":{"decision":1,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('7ACBX6TAFA',1456074443980800019,1456074443980800021,1456074443980800052,'niuniu',1,'running',5,1767225600.0,1767225615.0,'{"id":"7ACBX6TAFA","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800052,"game_name":"niuniu","options":{"mode":"banker","rules":"classic"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice"},{"user_id":1456074443980800023,"name":"Bob","has_moved":true}],"seed":"02b2052957ae0f347aa5e0f7f55cd3c2fa2ee349a97fa723f1298e8080221b9e","salt":1456074443980800054,"state":{"options":{"mode":"banker","rules":"classic"},"key":"fcea1be2cbdf100e492dfdfae45c91beabbfc64e0df532f61d09f3cd7f63f02c","hands":[["5C","KD","2C","TS","4H"],["AS","QS","6H","TH","3S"]],"phase":1,"pending":[0],"bids":[null,2],"bets":[null,null],"banker":null},"moves":1,"turns":{"0":{"decision":1,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('E2PYVSPTQ8',1456074443980800019,1456074443980800021,1456074443980800064,'deal',1,'running',5,1767225600.0,1767247200.0,'{"id":"E2PYVSPTQ8","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800064,"game_name":"deal","options":{"hands":3,"cards":17,"jokers":true,"face_up":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice","has_moved":true},{"user_id":1456074443980800023,"name":"Bob"}],"seed":"fcb20a6be86a4af775dfc8d05240ca2e9194566b9d8db2a4095629647fc0a08d","salt":1456074443980800066,"state":{"seats":2,"hands":[["3D","4H","4D","6C","6D","8H","8C","8D","9H","9C","JS","QH","AH","AC","2H","2C","BJ"],["3H","4C","5S","5H","5D","6H","9S","TH","TC","TD","JC","JD","QS","QC","QD","KH","KD"],["3S","3C","4S","5C","6S","7S","7H","7D","9D","TS","JH","KS","KC","AS","AD","2S","RJ"]],"kitty":["7C","8S","2D"],"shown":[],"kitty_is_up":true,"closed":false},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0,"nudged":false},"1":{"decision":0,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('ABJ7JAN4AS',1456074443980800019,1456074443980800021,1456074443980800071,'doudizhu',1,'running',6,1767225600.0,1767225615.0,'{"id":"ABJ7JAN4AS","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800071,"game_name":"doudizhu","options":{},"level":"hard","language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":6,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice"},{"user_id":1456074443980800023,"name":"Bob","has_moved":true},{"user_id":1456074443980800024,"name":"Carol"}],"seed":"be44f25c70b510fb178fa084d68ad31c3099fa4a18409e7283650a43f605593f","salt":1456074443980800074,"state":{"key":"6c2e0968b14aa819cddd924c615f091970b7bd7483cd0bc7766b659b4c229294","deal":1,"hands":[["3S","3C","5S","5D","6H","8S","9H","TH","TC","TD","JS","JC","QD","KC","AS","AD","RJ"],["3H","3D","4S","4H","4C","5C","6S","6C","7S","7C","8H","8C","8D","9C","JH","JD","QS","AH","2H","BJ"],["4D","5H","6D","7H","7D","9S","9D","TS","QH","QC","KS","KH","KD","AC","2S","2C","2D"]],"kitty":["QS","AH","2H"],"turn":1,"bids":[null,3,null],"landlord":1,"played":[],"hinted":[],"hint":null},"moves":1,"turns":{"1":{"decision":1,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('M9H4YPRFGD',1456074443980800019,1456074443980800021,NULL,'klondike',1,'running',2,1767225600.0,1768435200.0,'{"id":"M9H4YPRFGD","guild_id":1456074443980800019,"channel_id":1456074443980800021,"game_name":"klondike","options":{"draw":1,"number":5,"secret":null,"race":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.0,"version":2,"status":"running","seats":[{"user_id":1456074443980800024,"name":"Carol"}],"seed":"b75dccbe6c0e6c24ffd4610912be0cdf73fc5085e66a6761a2999a5630755c39","salt":1456074443980800082,"state":{"options":{"draw":1,"number":5,"secret":null,"race":false},"position":{"columns":[{"down":[],"up":["AD"]},{"down":["8S"],"up":["QC"]},{"down":["TD","6H"],"up":["7D"]},{"down":["2H","5S","7H"],"up":["KD"]},{"down":["6D","AS","2D","4S"],"up":["9D"]},{"down":["2C","8H","JS","JD","9S"],"up":["4C"]},{"down":["TC","3H","7S","TH","JH","AC"],"up":["QD"]}],"foundations":[0,0,0,0],"stock":["KH","8C","3D","6C","5C","KC","AH","QH","3C","5D","7C","9H","4H","6S","TS","JC","3S","9C","KS","2S","5H","QS","4D","8D"],"waste":[],"draw":1},"history":[],"moves":0,"last_move":null,"stock_seen":false,"gave_up":false,"advice":{"line":["AD:1>F","KD:4>1","QC:2>1","7D:3>2","8S:2>5","6C:S>5","KC:S>2","QD:7>2","AC:7>F","JH:7>1","AH:S>F","5D:S>5","4C:6>5","9S:6>7","TS:S>1","9D:5>1","JC:S>2","TH:7>2","6H:3>7","9C:S>3","8D:S>3","7S:7>3","3H:7>5","9H:S>7","8C:S>7","7H:4>7","5S:4>3","2H:4>F","3H:5>F","KH:S>4","4H:S>F","5H:S>F","QS:S>4","JD:6>4","TD:3>6","KS:S>3","QH:S>3","JS:6>3","8H:6>2","2C:6>F","3C:S>F","4C:1>F","4S:5>1","2D:5>F","AS:5>F","5C:S>F","3D:S>F","2S:S>F","3S:S>F","4S:1>F","5S:3>F","6H:3>F","7H:7>F","8H:2>F","6S:S>F","7S:3>F","4D:S>F","5D:1>F","6C:1>F","6D:5>F","7D:1>F","8D:3>F","8S:1>F","9S:2>F","9D:1>F","TS:1>F","7C:S>F","8C:7>F","9C:3>F","TD:3>F","JS:3>F","JD:4>F","QS:4>F","9H:7>F","TH:2>F","JH:1>F","QH:3>F","KS:3>F","KH:4>F","TC:7>F","JC:2>F","QC:1>F","QD:2>F","KD:1>F","KC:2>F"],"line_wins":true,"winnable_depth":0,"hinting":true,"answer":null}},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('8GVVDECAAX',1456074443980800019,1456074443980800021,NULL,'klondike',1,'running',2,1767225600.0,1767312000.0,'{"id":"8GVVDECAAX","guild_id":1456074443980800019,"channel_id":1456074443980800021,"game_name":"klondike","options":{"draw":1,"number":null,"secret":"38f02697f0d7bf967b3d36ec0b9c2a6dcbe4ea77e0d8e8f6fdec065ab7a36b81","race":true},"language":"en","turn_seconds":90,"has_penalties":false,"race":{"day":"2026-01-01","closes_at":1767312000.0},"opened_at":1767225600.0,"version":2,"status":"running","seats":[{"user_id":1456074443980800024,"name":"Carol","has_moved":true}],"seed":"7b2213c923546d49d240f2e0cbf67872a99008333f8a49c176708c9c8f6cb724","salt":1456074443980800089,"state":{"options":{"draw":1,"number":null,"secret":"38f02697f0d7bf967b3d36ec0b9c2a6dcbe4ea77e0d8e8f6fdec065ab7a36b81","race":true},"position":{"columns":[{"down":[],"up":["6H"]},{"down":["KC"],"up":["3H"]},{"down":["3D","6D"],"up":["3C"]},{"down":["5D","JC","TH"],"up":["QC"]},{"down":["QD","QS","4H","8C"],"up":["TS"]},{"down":["5C","5H","QH","9C","4D"],"up":["2D"]},{"down":["9H","AD","AH","3S","KD","8D"],"up":["JD"]}],"foundations":[0,0,0,0],"stock":["6C","9S","TC","AS","7C","JS","TD","6S","8S","JH","8H","4C","7S","5S","KS","AC","2S","2C","4S","9D","7D","2H","7H"],"waste":["KH"],"draw":1},"history":["D/0"],"moves":1,"last_move":"D","stock_seen":false,"gave_up":false,"advice":null},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
CREATE TABLE timers (
	guild_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (guild_id, kind, subject)
);
INSERT INTO "timers" VALUES(1456074443980800019,'race','2026-01-01',1767312000.0);
CREATE INDEX debts_by_member ON debts (guild_id, user_id, drawn_at);
CREATE INDEX debts_by_time ON debts (guild_id, drawn_at);
CREATE INDEX results_by_member ON results (guild_id, ranked, user_id, game, at, won, points, streak, win_streak, penalties);
CREATE INDEX seats_by_member ON seats (guild_id, user_id, is_taken);
CREATE INDEX tables_by_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_by_server ON tables (guild_id, status, opened_at);
CREATE INDEX timers_by_due ON timers (due_at);
COMMIT;
