BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE draft_links (
	draft_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	short BOOLEAN NOT NULL, 
	code TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (draft_id, digest, short), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "draft_links" VALUES('x23ef3l5mrbf47kylp5bwaow','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',1,'srhpzs3bjd6eqlx',1.79822586017400789255e+09);
CREATE TABLE drafts (
	id TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	first_page TEXT NOT NULL, 
	title TEXT NOT NULL, 
	author TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	first_revision INTEGER NOT NULL, 
	moved_revision INTEGER NOT NULL, 
	undo_revision INTEGER, 
	redo_revision INTEGER, 
	history_bytes BIGINT NOT NULL, 
	snapshot_id TEXT NOT NULL, 
	patch BLOB NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	deleted_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "drafts" VALUES('x23ef3l5mrbf47kylp5bwaow','4t4x3c2r6cq23hbcj4bmqcfn67nncvfa','jrgzijnqjrvpv2dvukmv5hts','page1','Crypt ☠','',5,0,0,3,5,55,'ti5vq46k3qxoyhpoho4ptlde',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.79822586005945754053e+09,1.79822586015290784835e+09,NULL);
INSERT INTO "drafts" VALUES('rp6cvxpzly75z5iiiry32uud','llwchfzwypsf7kxfcn2oav66yeswv2rz','lfdstbtzxmssgvadrryvpg36','page2','Vault','',2,0,0,2,NULL,22,'mg6nlzpvergyg3j6luql6pxf',X'000D005B225661756C74222C2022225D0000000008000000',1.79822586009710431095e+09,1.79822586016046857835e+09,NULL);
INSERT INTO "drafts" VALUES('ckf6be4mgkdmdo4ca5v3wozi','4t4x3c2r6cq23hbcj4bmqcfn67nncvfa','mnahmf5mzmrg3tsapv6y5pha','page3','Spare','',1,0,0,1,NULL,11,'rho6beladpaevegyd2iookc6',X'000D005B225370617265222C2022225D',1.79822586011983275413e+09,1.79822586012207627295e+09,1.79822586028142595293e+09);
CREATE TABLE history (
	draft_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	page TEXT NOT NULL, 
	action TEXT NOT NULL, 
	label TEXT NOT NULL, 
	moves_rooms BOOLEAN NOT NULL, 
	step TEXT NOT NULL, 
	step_start INTEGER NOT NULL, 
	undo_before INTEGER, 
	redo_before INTEGER, 
	patch BLOB NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (draft_id, revision), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES('x23ef3l5mrbf47kylp5bwaow',1,'page1','edit','Change the title',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79822586006562376015e+09);
INSERT INTO "history" VALUES('rp6cvxpzly75z5iiiry32uud',1,'page2','edit','Change the title',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79822586009933424e+09);
INSERT INTO "history" VALUES('ckf6be4mgkdmdo4ca5v3wozi',1,'page3','edit','Change the title',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79822586012207627295e+09);
INSERT INTO "history" VALUES('x23ef3l5mrbf47kylp5bwaow',2,'page1','edit','Set A1 to -1000000000',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79822586012959790236e+09);
INSERT INTO "history" VALUES('x23ef3l5mrbf47kylp5bwaow',3,'page1','edit','Set B2 to #',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1.79822586013604354855e+09);
INSERT INTO "history" VALUES('x23ef3l5mrbf47kylp5bwaow',4,'page1','edit','Set C1 to 4',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79822586014256429669e+09);
INSERT INTO "history" VALUES('x23ef3l5mrbf47kylp5bwaow',5,'page1','undo','Set C1 to 4',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79822586015290784835e+09);
INSERT INTO "history" VALUES('rp6cvxpzly75z5iiiry32uud',2,'page2','edit','Add 10 to A1',0,'page2:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79822586016046857835e+09);
CREATE TABLE level_sets (
	code TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "level_sets" VALUES('zsqo4jvdb37es6','4t4x3c2r6cq23hbcj4bmqcfn67nncvfa','Tower',1.79822586020427632336e+09,1.79822586027557182312e+09);
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('4t4x3c2r6cq23hbcj4bmqcfn67nncvfa','eu2ltohsfj53puctm3zvmwd7');
INSERT INTO "members" VALUES('llwchfzwypsf7kxfcn2oav66yeswv2rz','eu2ltohsfj53puctm3zvmwd7');
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('x23ef3l5mrbf47kylp5bwaow','page1',5,'[]');
INSERT INTO "pages" VALUES('rp6cvxpzly75z5iiiry32uud','page2',2,'[]');
INSERT INTO "pages" VALUES('ckf6be4mgkdmdo4ca5v3wozi','page3',1,'[]');
CREATE TABLE set_levels (
	set_code TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	level_code TEXT NOT NULL, 
	title TEXT NOT NULL, 
	draft_id TEXT, 
	PRIMARY KEY (set_code, position), 
	FOREIGN KEY(level_code) REFERENCES shared_levels (code), 
	FOREIGN KEY(set_code) REFERENCES level_sets (code) ON DELETE CASCADE
);
INSERT INTO "set_levels" VALUES('zsqo4jvdb37es6',1,'srhpzs3bjd6eqlx','Crypt ☠','x23ef3l5mrbf47kylp5bwaow');
INSERT INTO "set_levels" VALUES('zsqo4jvdb37es6',2,'swyfyo2dqk6gjj7','Vault','rp6cvxpzly75z5iiiry32uud');
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('srhpzs3bjd6eqlx','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.79822586017013788224e+09);
INSERT INTO "shared_levels" VALUES('swyfyo2dqk6gjj7','9a2318c6dea1807bc74d12914c7c9a921b2cc30431862d994d982d6651c44f4b',X'0103000300050000005661756C747801E3F8CBFCFB1B2397DC6F86FF0CFFFF333080287406002AE81012',1798225860.27261);
INSERT INTO "shared_levels" VALUES('sauqlymoak6xcwt','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.79822586036227083207e+09);
INSERT INTO "shared_levels" VALUES('srqil7a35ce6moc','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79822586036784124374e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('x23ef3l5mrbf47kylp5bwaow',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('rp6cvxpzly75z5iiiry32uud',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('ckf6be4mgkdmdo4ca5v3wozi',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
CREATE TABLE summaries (
	draft_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	row_count INTEGER NOT NULL, 
	column_count INTEGER NOT NULL, 
	min_health BIGINT, 
	winning_routes INTEGER NOT NULL, 
	route TEXT NOT NULL, 
	miniature BLOB NOT NULL, grade TEXT, effort INTEGER, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "summaries" VALUES('rp6cvxpzly75z5iiiry32uud',2,3,3,1,2,'RRDD',X'0103000300050000005661756C747801E3F8CBFCFB1B2397DC6F86FF0CFFFF333080287406002AE81012','obvious',0);
INSERT INTO "summaries" VALUES('x23ef3l5mrbf47kylp5bwaow',5,3,3,1000000005,1,'RRDD',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0);
CREATE INDEX drafts_by_browser ON drafts (browser);
CREATE INDEX deleted_drafts ON drafts (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX level_sets_by_browser ON level_sets (browser);
CREATE INDEX members_by_library ON members (library);
COMMIT;
