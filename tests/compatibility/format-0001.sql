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
INSERT INTO "attempts" VALUES(1456074443980800019,'2026-01-01','232cca60c390de35e3c4752d',1456074443980800024,'FSE6S2FWXT',0,0,0,0.0,0);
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
INSERT INTO "debts" VALUES(1456074443980800019,'RSSP53HSQ6','SHC2MEBFKV',1456074443980800022,0,'highlow','Q7MBP7224T','Bow to {winner}',2,1456074443980800023,NULL,'owed',1767225600.0,1767830400.0,NULL,NULL);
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
INSERT INTO "interactions" VALUES(1456074443980800055);
INSERT INTO "interactions" VALUES(1456074443980800056);
INSERT INTO "interactions" VALUES(1456074443980800062);
INSERT INTO "interactions" VALUES(1456074443980800065);
INSERT INTO "interactions" VALUES(1456074443980800067);
INSERT INTO "interactions" VALUES(1456074443980800068);
INSERT INTO "interactions" VALUES(1456074443980800070);
INSERT INTO "interactions" VALUES(1456074443980800072);
INSERT INTO "interactions" VALUES(1456074443980800074);
INSERT INTO "interactions" VALUES(1456074443980800075);
INSERT INTO "interactions" VALUES(1456074443980800076);
INSERT INTO "interactions" VALUES(1456074443980800081);
INSERT INTO "interactions" VALUES(1456074443980800084);
INSERT INTO "interactions" VALUES(1456074443980800087);
INSERT INTO "interactions" VALUES(1456074443980800089);
INSERT INTO "interactions" VALUES(1456074443980800091);
INSERT INTO "interactions" VALUES(1456074443980800093);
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
INSERT INTO "moves" VALUES('FAT4PS6VEM',1,2,'bid 3');
INSERT INTO "moves" VALUES('FSE6S2FWXT',1,0,'D');
INSERT INTO "moves" VALUES('JYY4SD3QXS',1,1,'bid 2');
INSERT INTO "moves" VALUES('K2GYM6CY78',1,1,'higher');
INSERT INTO "moves" VALUES('K2GYM6CY78',2,1,'higher');
INSERT INTO "moves" VALUES('MV7R8AJ9JS',1,0,'turn kitty');
INSERT INTO "moves" VALUES('SHC2MEBFKV',1,1,'lower');
INSERT INTO "moves" VALUES('SHC2MEBFKV',2,1,'pass');
INSERT INTO "moves" VALUES('SHC2MEBFKV',3,0,'lower');
INSERT INTO "moves" VALUES('Y24WN8SNHH',1,0,'hint 0/0 winnable AD:1>F KD:4>1 QC:2>1 7D:3>2 8S:2>5 6C:S>5 KC:S>2 QD:7>2 AC:7>F JH:7>1 AH:S>F 5D:S>5 4C:6>5 9S:6>7 TS:S>1 9D:5>1 JC:S>2 TH:7>2 6H:3>7 9C:S>3 8D:S>3 7S:7>3 3H:7>5 9H:S>7 8C:S>7 7H:4>7 5S:4>3 2H:4>F 3H:5>F KH:S>4 4H:S>F 5H:S>F QS:S>4 JD:6>4 TD:3>6 KS:S>3 QH:S>3 JS:6>3 8H:6>2 2C:6>F 3C:S>F 4C:1>F 4S:5>1 2D:5>F AS:5>F 5C:S>F 3D:S>F 2S:S>F 3S:S>F 4S:1>F 5S:3>F 6H:3>F 7H:7>F 8H:2>F 6S:S>F 7S:3>F 4D:S>F 5D:1>F 6C:1>F 6D:5>F 7D:1>F 8D:3>F 8S:1>F 9S:2>F 9D:1>F TS:1>F 7C:S>F 8C:7>F 9C:3>F TD:3>F JS:3>F JD:4>F QS:4>F 9H:7>F TH:2>F JH:1>F QH:3>F KS:3>F KH:4>F TC:7>F JC:2>F QC:1>F QD:2>F KD:1>F KC:2>F');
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
INSERT INTO "penalties" VALUES(1456074443980800019,'Q7MBP7224T',1,'Bow to {winner}',2,1,'',1,NULL,NULL);
CREATE TABLE races (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	has_penalty BOOLEAN NOT NULL, 
	is_settled BOOLEAN NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (guild_id, day)
);
INSERT INTO "races" VALUES(1456074443980800019,'2026-01-01','82c19379e895d351673933e0795ff514371c557cdc5682b44cee0bd0fa12cb31',1767312000.0,0,0);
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
INSERT INTO "results" VALUES(1456074443980800019,'SHC2MEBFKV',1456074443980800022,'highlow',1,1767225600.0,0,1,0,0,0,1);
INSERT INTO "results" VALUES(1456074443980800019,'SHC2MEBFKV',1456074443980800023,'highlow',1,1767225600.0,1,0,1,1,1,0);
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
INSERT INTO "risks" VALUES(1456074443980800019,1456074443980800022,'SHC2MEBFKV',0,'highlow',5.88235294117647078415e-01,0);
INSERT INTO "risks" VALUES(1456074443980800019,1456074443980800023,'SHC2MEBFKV',0,'highlow',3.2075471698113205976e-01,1);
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
INSERT INTO "seats" VALUES('SHC2MEBFKV',1456074443980800022,1456074443980800019,0);
INSERT INTO "seats" VALUES('SHC2MEBFKV',1456074443980800023,1456074443980800019,0);
INSERT INTO "seats" VALUES('K2GYM6CY78',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('K2GYM6CY78',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('JYY4SD3QXS',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('JYY4SD3QXS',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('MV7R8AJ9JS',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('MV7R8AJ9JS',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('FAT4PS6VEM',1456074443980800022,1456074443980800019,1);
INSERT INTO "seats" VALUES('FAT4PS6VEM',1456074443980800023,1456074443980800019,1);
INSERT INTO "seats" VALUES('FAT4PS6VEM',1456074443980800024,1456074443980800019,1);
INSERT INTO "seats" VALUES('Y24WN8SNHH',1456074443980800024,1456074443980800019,1);
INSERT INTO "seats" VALUES('FSE6S2FWXT',1456074443980800024,1456074443980800019,1);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	CONSTRAINT pk_servers PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800019,'{"turn_seconds":90,"discord_language":"en","packs":[]}');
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
INSERT INTO "tables" VALUES('SHC2MEBFKV',1456074443980800019,1456074443980800021,1456074443980800034,'highlow',1,'finished',7,1767225600.0,1767225605.0,'{"id":"SHC2MEBFKV","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800034,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":7,"status":"finished","seats":[{"user_id":1456074443980800022,"name":"Alice","has_moved":true},{"user_id":1456074443980800023,"name":"Bob","has_moved":true,"wins":1}],"seed":"8913034881b7be3c04be21b45c6d63b0e5c5932b2a93dabe3a150038da9a17a4","salt":1456074443980800036,"state":{"mode":"round","key":"499e7c0f98e2952eed6cc73e224bf3e78f2fffc29f14d8d1e6b68b559c3a0dfe","order":[1,0],"players":[{"status":"wrong","streak":0,"points":0,"best":0,"has_called":true},{"status":"passed","streak":0,"points":1,"best":1,"has_called":true}],"deck":["KH","AS","QH","5H","5D","2S","AD","6H","8C","8D","9H","5C","3C","KC","JC","AH","TS","TH","RJ","2H","6D","AC","5S","JD","7D","BJ","4C","4H","7H","3D","9C","2D","4S","TC","9D","3S","KS","7C","8H","QC","9S","JH","8S","QS","7S","JS","2C","4D","TD","6S"],"showing":"KD","turn":null,"may_pass":false,"tied":[],"draws":[{"seat":1,"call":"lower","on":"6C","drawn":"3H","chance":0.32075471698113206,"right":true},{"seat":0,"call":"lower","on":"QD","drawn":"KD","chance":0.5882352941176471,"right":false}],"decision":3,"shuffles":0,"event":"drew","actor":0,"reshuffled":false},"moves":3,"active_at":1767225600.0,"standings":[{"verdict":"loss","points":0,"streak":0,"moves":0},{"verdict":"win","points":1,"streak":1,"moves":0}],"penalties":[{"seat":0,"text":"Bow to {winner}","winner":1,"role_id":null,"until":1767830400.0}],"ended_at":1767225600.0}');
INSERT INTO "tables" VALUES('K2GYM6CY78',1456074443980800019,1456074443980800021,1456074443980800045,'highlow',1,'running',6,1767225600.0,1767225615.0,'{"id":"K2GYM6CY78","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800045,"game_name":"highlow","options":{"mode":"round"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":6,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice"},{"user_id":1456074443980800023,"name":"Bob","has_moved":true}],"seed":"be3e406b7f7552e335eed685a908a0d10c00ca81c7d79aa115c4b708e7cc732e","salt":1456074443980800047,"state":{"mode":"round","key":"6a360e08d9f33445ab4e63f8ab1d8c13f88d74a8bc667f2a85b7ac0d21654e2b","order":[1,0],"players":[{"status":"waiting","streak":0,"points":0,"best":0,"has_called":false},{"status":"waiting","streak":1,"points":0,"best":0,"has_called":true}],"deck":["4C","8C","QH","5C","KD","RJ","6H","2C","QD","8S","9C","AD","3H","6D","QC","TC","8D","3S","2S","JH","5D","8H","KC","9S","4S","AH","7H","6C","JS","3D","2H","9H","TH","3C","KS","AC","2D","KH","JD","7S","TD","7C","4D","9D","AS","TS","JC","5H","4H","BJ","5S"],"showing":"QS","turn":1,"may_pass":true,"tied":[],"draws":[{"seat":1,"call":"higher","on":"6S","drawn":"7D","chance":0.4716981132075472,"right":null},{"seat":1,"call":"higher","on":"7D","drawn":"QS","chance":0.46153846153846156,"right":true}],"decision":2,"shuffles":0,"event":"drew","actor":1,"reshuffled":false},"moves":2,"turns":{"1":{"decision":2,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('JYY4SD3QXS',1456074443980800019,1456074443980800021,1456074443980800054,'niuniu',1,'running',5,1767225600.0,1767225615.0,'{"id":"JYY4SD3QXS","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800054,"game_name":"niuniu","options":{"mode":"banker","rules":"classic"},"language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice"},{"user_id":1456074443980800023,"name":"Bob","has_moved":true}],"seed":"fe6ae6921de051ba6acb88feea4eafc7d4e16f3b2845fb5db5ab534b88692f29","salt":1456074443980800056,"state":{"options":{"mode":"banker","rules":"classic"},"key":"b0d56f780eb4e18062450780560f3ac25e3350b0badac8a72e8c8f4ebcf4c0c3","hands":[["JH","7C","KD","8C","9S"],["AD","7H","AS","2S","JD"]],"phase":"bidding","pending":[0],"bids":[null,2],"bets":[null,null],"banker":null},"moves":1,"turns":{"0":{"decision":1,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('MV7R8AJ9JS',1456074443980800019,1456074443980800021,1456074443980800066,'deal',1,'running',5,1767225600.0,1767247200.0,'{"id":"MV7R8AJ9JS","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800066,"game_name":"deal","options":{"hands":3,"cards":17,"jokers":true,"face_up":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.0,"version":5,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice","has_moved":true},{"user_id":1456074443980800023,"name":"Bob"}],"seed":"a0532f0156c52dc0d102a0de8c8267a9847d856780b79f0a7a9e876d7fa7ea01","salt":1456074443980800068,"state":{"seats":2,"hands":[["3S","3D","4H","7S","8S","8H","TS","TD","JS","JH","QS","KD","AS","AC","2S","2D","RJ"],["3H","4C","4D","5C","5D","6D","7D","8C","8D","TH","TC","JC","QH","QC","KH","KC","AH"],["3C","4S","5S","5H","6H","6C","7H","7C","9S","9H","9C","9D","JD","QD","KS","2C","BJ"]],"kitty":["6S","AD","2H"],"shown":[],"kitty_is_up":true,"closed":false},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0,"nudged":false},"1":{"decision":0,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('FAT4PS6VEM',1456074443980800019,1456074443980800021,1456074443980800073,'doudizhu',1,'running',6,1767225600.0,1767225615.0,'{"id":"FAT4PS6VEM","guild_id":1456074443980800019,"channel_id":1456074443980800021,"message_id":1456074443980800073,"game_name":"doudizhu","options":{},"level":"hard","language":"en","turn_seconds":90,"has_penalties":true,"opened_at":1767225600.0,"version":6,"status":"running","seats":[{"user_id":1456074443980800022,"name":"Alice"},{"user_id":1456074443980800023,"name":"Bob"},{"user_id":1456074443980800024,"name":"Carol","has_moved":true}],"seed":"2024ce1ebdd30ab08ee2353ae02da26bfe5301c52a393fd83e54e3b8f6a713cd","salt":1456074443980800076,"state":{"key":"0c0da053c312fa0356c6830ccb1df2ccaea946b906f02838cb9f8c5bf36d945f","deal":1,"hands":[["3H","4H","4D","5C","6H","8C","9C","TS","JS","JH","JD","QH","QD","AC","2S","2H","BJ"],["3C","4C","5S","5H","7S","7H","8S","8D","9S","9H","9D","TC","TD","QC","KH","AS","AD"],["3S","3D","4S","5D","6S","6C","6D","7C","7D","8H","TH","JC","QS","KS","KC","KD","AH","2C","2D","RJ"]],"kitty":["3S","3D","5D"],"turn":2,"bids":[null,null,3],"landlord":2,"played":[],"hinted":[],"hint":null},"moves":1,"turns":{"2":{"decision":1,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('Y24WN8SNHH',1456074443980800019,1456074443980800021,NULL,'klondike',1,'running',2,1767225600.0,1768435200.0,'{"id":"Y24WN8SNHH","guild_id":1456074443980800019,"channel_id":1456074443980800021,"game_name":"klondike","options":{"draw":1,"number":5,"secret":null,"race":false},"language":"en","turn_seconds":90,"has_penalties":false,"opened_at":1767225600.0,"version":2,"status":"running","seats":[{"user_id":1456074443980800024,"name":"Carol"}],"seed":"ce074e53e5896f27702b294edc171a4cf6a66bf5c14f8303716d7240cabf6b51","salt":1456074443980800084,"state":{"options":{"draw":1,"number":5,"secret":null,"race":false},"position":{"columns":[{"down":[],"up":["AD"]},{"down":["8S"],"up":["QC"]},{"down":["TD","6H"],"up":["7D"]},{"down":["2H","5S","7H"],"up":["KD"]},{"down":["6D","AS","2D","4S"],"up":["9D"]},{"down":["2C","8H","JS","JD","9S"],"up":["4C"]},{"down":["TC","3H","7S","TH","JH","AC"],"up":["QD"]}],"foundations":[0,0,0,0],"stock":["KH","8C","3D","6C","5C","KC","AH","QH","3C","5D","7C","9H","4H","6S","TS","JC","3S","9C","KS","2S","5H","QS","4D","8D"],"waste":[],"draw":1},"history":[],"moves":0,"stock_seen":false,"gave_up":false,"advice":{"line":["AD:1>F","KD:4>1","QC:2>1","7D:3>2","8S:2>5","6C:S>5","KC:S>2","QD:7>2","AC:7>F","JH:7>1","AH:S>F","5D:S>5","4C:6>5","9S:6>7","TS:S>1","9D:5>1","JC:S>2","TH:7>2","6H:3>7","9C:S>3","8D:S>3","7S:7>3","3H:7>5","9H:S>7","8C:S>7","7H:4>7","5S:4>3","2H:4>F","3H:5>F","KH:S>4","4H:S>F","5H:S>F","QS:S>4","JD:6>4","TD:3>6","KS:S>3","QH:S>3","JS:6>3","8H:6>2","2C:6>F","3C:S>F","4C:1>F","4S:5>1","2D:5>F","AS:5>F","5C:S>F","3D:S>F","2S:S>F","3S:S>F","4S:1>F","5S:3>F","6H:3>F","7H:7>F","8H:2>F","6S:S>F","7S:3>F","4D:S>F","5D:1>F","6C:1>F","6D:5>F","7D:1>F","8D:3>F","8S:1>F","9S:2>F","9D:1>F","TS:1>F","7C:S>F","8C:7>F","9C:3>F","TD:3>F","JS:3>F","JD:4>F","QS:4>F","9H:7>F","TH:2>F","JH:1>F","QH:3>F","KS:3>F","KH:4>F","TC:7>F","JC:2>F","QC:1>F","QD:2>F","KD:1>F","KC:2>F"],"line_wins":true,"winnable_depth":0,"hinting":true,"answer":null}},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
INSERT INTO "tables" VALUES('FSE6S2FWXT',1456074443980800019,1456074443980800021,NULL,'klondike',1,'running',2,1767225600.0,1767312000.0,'{"id":"FSE6S2FWXT","guild_id":1456074443980800019,"channel_id":1456074443980800021,"game_name":"klondike","options":{"draw":1,"number":null,"secret":"82c19379e895d351673933e0795ff514371c557cdc5682b44cee0bd0fa12cb31","race":true},"language":"en","turn_seconds":90,"has_penalties":false,"race":{"day":"2026-01-01","closes_at":1767312000.0},"opened_at":1767225600.0,"version":2,"status":"running","seats":[{"user_id":1456074443980800024,"name":"Carol","has_moved":true}],"seed":"8b52dec58d00975939849017e6ed7f7995f7b997dd1bd298bd98abb17346a085","salt":1456074443980800091,"state":{"options":{"draw":1,"number":null,"secret":"82c19379e895d351673933e0795ff514371c557cdc5682b44cee0bd0fa12cb31","race":true},"position":{"columns":[{"down":[],"up":["9S"]},{"down":["QD"],"up":["AS"]},{"down":["9D","KC"],"up":["8D"]},{"down":["2S","2D","6S"],"up":["5S"]},{"down":["7H","8H","7D","JS"],"up":["TS"]},{"down":["7C","6H","6D","AH","TH"],"up":["7S"]},{"down":["6C","8C","QH","KS","8S","QC"],"up":["9C"]}],"foundations":[0,0,0,0],"stock":["4H","KD","3C","JC","KH","3H","4D","4C","3D","5H","5D","5C","JD","AD","JH","3S","4S","QS","TC","TD","AC","2C","9H"],"waste":["2H"],"draw":1},"history":["D/0"],"moves":1,"stock_seen":false,"gave_up":false,"advice":null},"moves":1,"turns":{"0":{"decision":0,"since":1767225600.0,"nudged":false}},"active_at":1767225600.0}');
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
