BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE draft_links (
	draft_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	short BOOLEAN NOT NULL, 
	options TEXT DEFAULT '' NOT NULL, 
	code TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (draft_id, digest, short, options), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "draft_links" VALUES('vkhyqdjiqidi3pirk3rvaszv','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',1,'','svolllci3pnd7tp',1.79837124876026654245e+09);
INSERT INTO "draft_links" VALUES('3p4mlcyn7ggr4x7qw3yqlzu7','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',1,'results=t6jg24hthxfd','sndd6ds3her3ksi',1.79837124882136964801e+09);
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
	deleted_at DOUBLE, is_copy BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "drafts" VALUES('vkhyqdjiqidi3pirk3rvaszv','x4vekd4tkxaqawrhfw6mbfomo7azki2o','pr534pvnlk6b54lvxjdkp5cd','page1','Crypt ☠','',5,0,0,3,5,55,'chey5amafshx6yvpuuq6rvpm',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.79837124864290118222e+09,1.79837124873421597484e+09,NULL,0);
INSERT INTO "drafts" VALUES('ajcb35ryv3ol4ktezn4fj5eq','uxjvozg7lh3or74l5cwcaghpmgjjbzk7','4en35nvcvw5v4tyg2mgernsv','page2','Vault','',3,0,0,3,NULL,46,'cgqttujrqqmpk2capd7buggf',X'0022005B225661756C74222C2022222C20224D696E645C6E74686520676170222C2022225D0000000008000000',1.79837124868003845213e+09,1798371248.74722,NULL,0);
INSERT INTO "drafts" VALUES('3p4mlcyn7ggr4x7qw3yqlzu7','x4vekd4tkxaqawrhfw6mbfomo7azki2o','gvshihjnftbvacyxgqnx3bao','page3','Spare','',1,0,0,1,NULL,11,'h62bsdktlxbwgybyatlz44lw',X'000D005B225370617265222C2022225D',1.7983712487005739212e+09,1.79837124870279526714e+09,1798371248.92024,0);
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
INSERT INTO "history" VALUES('vkhyqdjiqidi3pirk3rvaszv',1,'page1','edit','Change the title',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79837124865013217927e+09);
INSERT INTO "history" VALUES('ajcb35ryv3ol4ktezn4fj5eq',1,'page2','edit','Change the title',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79837124868234872815e+09);
INSERT INTO "history" VALUES('3p4mlcyn7ggr4x7qw3yqlzu7',1,'page3','edit','Change the title',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79837124870279526714e+09);
INSERT INTO "history" VALUES('vkhyqdjiqidi3pirk3rvaszv',2,'page1','edit','Set A1 to -1000000000',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79837124871031188962e+09);
INSERT INTO "history" VALUES('vkhyqdjiqidi3pirk3rvaszv',3,'page1','edit','Set B2 to #',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1.79837124871690082553e+09);
INSERT INTO "history" VALUES('vkhyqdjiqidi3pirk3rvaszv',4,'page1','edit','Set C1 to 4',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79837124872384929649e+09);
INSERT INTO "history" VALUES('vkhyqdjiqidi3pirk3rvaszv',5,'page1','undo','Set C1 to 4',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79837124873421597484e+09);
INSERT INTO "history" VALUES('ajcb35ryv3ol4ktezn4fj5eq',2,'page2','edit','Change the intro',0,'page2:2',2,1,NULL,X'0015005B225661756C74222C2022222C2022222C2022225D',1.79837124874082088469e+09);
INSERT INTO "history" VALUES('ajcb35ryv3ol4ktezn4fj5eq',3,'page2','edit','Add 10 to A1',0,'page2:3',3,2,NULL,X'00000000000000FEFFFFFF',1798371248.74722);
CREATE TABLE level_sets (
	code TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, asks BOOLEAN DEFAULT 0 NOT NULL, collects BOOLEAN DEFAULT 0 NOT NULL, intro TEXT DEFAULT '' NOT NULL, author TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "level_sets" VALUES('roglvavasrmfss','x4vekd4tkxaqawrhfw6mbfomo7azki2o','Tower',1.79837124879435682296e+09,1.79837124880617880819e+09,0,0,'Welcome','');
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('x4vekd4tkxaqawrhfw6mbfomo7azki2o','sjgobclzbw2u46ayvt4n7dhl');
INSERT INTO "members" VALUES('uxjvozg7lh3or74l5cwcaghpmgjjbzk7','sjgobclzbw2u46ayvt4n7dhl');
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('vkhyqdjiqidi3pirk3rvaszv','page1',5,'[]');
INSERT INTO "pages" VALUES('ajcb35ryv3ol4ktezn4fj5eq','page2',3,'[]');
INSERT INTO "pages" VALUES('3p4mlcyn7ggr4x7qw3yqlzu7','page3',1,'[]');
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
INSERT INTO "set_levels" VALUES('roglvavasrmfss',1,'svolllci3pnd7tp','Crypt ☠','vkhyqdjiqidi3pirk3rvaszv');
INSERT INTO "set_levels" VALUES('roglvavasrmfss',2,'szfxymbg5inbcw4','Vault','ajcb35ryv3ol4ktezn4fj5eq');
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('svolllci3pnd7tp','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.79837124875690221783e+09);
INSERT INTO "shared_levels" VALUES('szfxymbg5inbcw4','a11c20e1e887f79878d76fae0132a4205763f2ee153aec3c8a6ab060da312774',X'0203000300050000000C0000005661756C744D696E640A746865206761707801E3F8CBFCFB1B2397DC6F86FF0CFFFF333080287406002AE81012',1.79837124880387830738e+09);
INSERT INTO "shared_levels" VALUES('sndd6ds3her3ksi','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',X'01030003000500000053706172657801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405',1.79837124881378483771e+09);
INSERT INTO "shared_levels" VALUES('stih4t4lenvxlvb','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.79837124899530935288e+09);
INSERT INTO "shared_levels" VALUES('stxg4dr5tnghlf6','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79837124900072264669e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('vkhyqdjiqidi3pirk3rvaszv',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('ajcb35ryv3ol4ktezn4fj5eq',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('3p4mlcyn7ggr4x7qw3yqlzu7',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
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
INSERT INTO "summaries" VALUES('ajcb35ryv3ol4ktezn4fj5eq',3,3,3,1,2,'RRDD',X'0103000300000000007801E3F8CBFCFB1B2397DC6F86FF0CFFFF333080287406002AE81012','obvious',0);
INSERT INTO "summaries" VALUES('vkhyqdjiqidi3pirk3rvaszv',5,3,3,1000000005,1,'RRDD',X'010300030000000000780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0);
CREATE TABLE tallies (
	code TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	set_code TEXT, 
	level_code TEXT NOT NULL, 
	extra BIGINT NOT NULL, 
	asks BOOLEAN NOT NULL, 
	title TEXT NOT NULL, 
	rooms_digest TEXT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	results TEXT NOT NULL, 
	receipts TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(set_code) REFERENCES level_sets (code) ON DELETE CASCADE, 
	FOREIGN KEY(level_code) REFERENCES shared_levels (code)
);
INSERT INTO "tallies" VALUES('t6jg24hthxfd','x4vekd4tkxaqawrhfw6mbfomo7azki2o',NULL,'sndd6ds3her3ksi',0,0,'Spare','88c51f820ea5e611b49b7495f184c75be044ec8e0697597c79faf23f7fa8bcfa',1,'{"counts":{"began":1,"unaided":1,"commented":1},"tries":{"2":1},"seconds":{"30":1},"deaths":{"3":1},"wrong_turns":{"3":1},"comments":["Nice"]}','r3 r2 r1 r0',1.79837124881471371647e+09);
CREATE INDEX drafts_by_browser ON drafts (browser);
CREATE INDEX deleted_drafts ON drafts (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX level_sets_by_browser ON level_sets (browser);
CREATE INDEX members_by_library ON members (library);
CREATE INDEX tallies_by_browser ON tallies (browser);
CREATE INDEX tallies_by_set ON tallies (set_code);
CREATE INDEX tallies_by_level ON tallies (level_code);
COMMIT;
