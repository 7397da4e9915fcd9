BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE comments (
	version TEXT NOT NULL, 
	run TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (version, run), 
	FOREIGN KEY(version) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "comments" VALUES('dgtj735ovpnuz2ol','km7wikkiv3b6bm74','Nice',1.79860620170404434206e+09);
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
INSERT INTO "draft_links" VALUES('7womuswfesohc6q7wi2u6ho2','',1,'','siozt5rhizcuhku',1.0);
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
INSERT INTO "drafts" VALUES('7womuswfesohc6q7wi2u6ho2','7ng5h2uisztqgrxxpwqqd5zjzt6gwpc2','ihqbpcwy7lspnjrd4fct6ysw','page1','Crypt ☠','',5,0,0,3,5,55,'65kd6fm5wmmw2c5xswgake2k',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.79860620128261113168e+09,1.79860620135266971583e+09,NULL,0);
INSERT INTO "drafts" VALUES('cbsqzeuncbzzype6ppskqb3g','goqeted7xrq2d6jopitsx6lctcd44353','jefhd7e2m2k5o42obvhbd2hz','page2','Vault','',4,0,3,4,NULL,63,'j3ism57co5odgocooaeddtpf',X'0022005B225661756C74222C2022222C20224D696E645C6E74686520676170222C2022225D000000000800000001000000FBFFFFFF020000000A00000003000000FDFFFFFF050000001E00000006000000030000000700000001000000',1.79860620131235790248e+09,1.7986062013687961101e+09,NULL,0);
INSERT INTO "drafts" VALUES('cazbm4ywqilv3rjnyxunxiah','7ng5h2uisztqgrxxpwqqd5zjzt6gwpc2','porf6jxf3d6jck3i7fm2tg55','page3','Spare','',1,0,0,1,NULL,11,'3aoplbzr5qjqvl3olgcq77vz',X'000D005B225370617265222C2022225D',1.79860620132805538182e+09,1.79860620132945775982e+09,1.79860620171616768835e+09,0);
CREATE TABLE entries (
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	position INTEGER, 
	version TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	draft_id TEXT, 
	PRIMARY KEY (publication, number), 
	FOREIGN KEY(publication) REFERENCES publications (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('so5ndy5nstsswt',1,1,'f3ckvq22y5zqgile','uzbrjen4ugk7wfcc','7womuswfesohc6q7wi2u6ho2');
INSERT INTO "entries" VALUES('so5ndy5nstsswt',2,2,'x7pruef5y4pfuks7','kfgxbvaadbcvhwdx','cbsqzeuncbzzype6ppskqb3g');
INSERT INTO "entries" VALUES('ipc6ev2htah5eb',1,1,'dgtj735ovpnuz2ol','','cazbm4ywqilv3rjnyxunxiah');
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
	created_at DOUBLE NOT NULL, moves TEXT, 
	PRIMARY KEY (draft_id, revision), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES('7womuswfesohc6q7wi2u6ho2',1,'page1','edit','Change the title',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79860620128729724884e+09,NULL);
INSERT INTO "history" VALUES('cbsqzeuncbzzype6ppskqb3g',1,'page2','edit','Change the title',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79860620131396341326e+09,NULL);
INSERT INTO "history" VALUES('cazbm4ywqilv3rjnyxunxiah',1,'page3','edit','Change the title',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79860620132945775982e+09,NULL);
INSERT INTO "history" VALUES('7womuswfesohc6q7wi2u6ho2',2,'page1','edit','Set A1 to -1000000000',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79860620133528184886e+09,NULL);
INSERT INTO "history" VALUES('7womuswfesohc6q7wi2u6ho2',3,'page1','edit','Set B2 to #',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1.79860620134032249449e+09,NULL);
INSERT INTO "history" VALUES('7womuswfesohc6q7wi2u6ho2',4,'page1','edit','Set C1 to 4',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79860620134583663941e+09,NULL);
INSERT INTO "history" VALUES('7womuswfesohc6q7wi2u6ho2',5,'page1','undo','Set C1 to 4',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79860620135266971583e+09,NULL);
INSERT INTO "history" VALUES('cbsqzeuncbzzype6ppskqb3g',2,'page2','edit','Change the intro',0,'page2:2',2,1,NULL,X'0015005B225661756C74222C2022222C2022222C2022225D',1.7986062013576011657e+09,NULL);
INSERT INTO "history" VALUES('cbsqzeuncbzzype6ppskqb3g',3,'page2','edit','Transpose',1,'page2:3',3,2,NULL,X'FF01000000000000000000000000000000',1.79860620136265802384e+09,'[{"id": "3.0", "isBack": false, "replaces": false, "transposes": true, "rows": {"mirror": 0, "at": 0, "removed": 0, "added": 0}, "columns": {"mirror": 0, "at": 0, "removed": 0, "added": 0}}]');
INSERT INTO "history" VALUES('cbsqzeuncbzzype6ppskqb3g',4,'page2','edit','Add 10 to A1',0,'page2:4',4,3,NULL,X'00000000000000FEFFFFFF',1.7986062013687961101e+09,NULL);
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('7ng5h2uisztqgrxxpwqqd5zjzt6gwpc2','75buiu65yjutsx4ihazfeghj');
INSERT INTO "members" VALUES('goqeted7xrq2d6jopitsx6lctcd44353','75buiu65yjutsx4ihazfeghj');
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('7womuswfesohc6q7wi2u6ho2','page1',5,'[]');
INSERT INTO "pages" VALUES('cbsqzeuncbzzype6ppskqb3g','page2',4,'[]');
INSERT INTO "pages" VALUES('cazbm4ywqilv3rjnyxunxiah','page3',1,'[]');
CREATE TABLE plays (
	version TEXT NOT NULL, 
	run TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	publication TEXT NOT NULL, 
	ending TEXT NOT NULL, 
	record TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (version, run), 
	FOREIGN KEY(publication, run) REFERENCES runs (publication, id) ON DELETE CASCADE, 
	FOREIGN KEY(version) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "plays" VALUES('dgtj735ovpnuz2ol','km7wikkiv3b6bm74',2,'ipc6ev2htah5eb','unaided','{"tries":2,"hints":0,"seconds":30,"ending":"unaided","healths":[],"failures":[[3,3]],"has_commented":true}',1.79860620170882320404e+09);
CREATE TABLE publications (
	code TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	title TEXT NOT NULL, 
	author TEXT NOT NULL, 
	intro TEXT NOT NULL, 
	extra BIGINT NOT NULL, 
	is_set BOOLEAN NOT NULL, 
	asks BOOLEAN NOT NULL, 
	keeps_answer BOOLEAN NOT NULL, 
	collects BOOLEAN NOT NULL, 
	asks_name BOOLEAN NOT NULL, 
	is_withdrawn BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "publications" VALUES('so5ndy5nstsswt','7ng5h2uisztqgrxxpwqqd5zjzt6gwpc2','s3upldxppokup35b','Tower','','Welcome',0,1,0,0,0,0,0,1.79860620141883730885e+09,1.7986062014374601841e+09);
INSERT INTO "publications" VALUES('fvitxqmvyveyup','7ng5h2uisztqgrxxpwqqd5zjzt6gwpc2','faj7s6f5welrllea','','','',0,1,0,0,0,0,0,1.79860620144814515111e+09,0.0);
INSERT INTO "publications" VALUES('ipc6ev2htah5eb','7ng5h2uisztqgrxxpwqqd5zjzt6gwpc2','k7qlj36o7me3dmxk','Spare','','',0,0,0,0,1,1,0,1.79860620160748362538e+09,1.79860620161177802087e+09);
CREATE TABLE runs (
	publication TEXT NOT NULL, 
	id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	version TEXT NOT NULL, 
	is_through BOOLEAN NOT NULL, 
	is_cut_off BOOLEAN NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (publication, id), 
	FOREIGN KEY(publication) REFERENCES publications (code) ON DELETE CASCADE
);
INSERT INTO "runs" VALUES('ipc6ev2htah5eb','km7wikkiv3b6bm74',2,'Ann','dgtj735ovpnuz2ol',1,0,1.7986062017049748898e+09);
CREATE TABLE set_items (
	publication TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	draft_id TEXT, 
	number INTEGER, 
	is_held BOOLEAN NOT NULL, 
	removed_at DOUBLE, 
	PRIMARY KEY (publication, id), 
	FOREIGN KEY(publication) REFERENCES working_sets (publication) ON DELETE CASCADE
);
INSERT INTO "set_items" VALUES('so5ndy5nstsswt','lhtjrpqbi5y6',1,'7womuswfesohc6q7wi2u6ho2',1,0,NULL);
INSERT INTO "set_items" VALUES('so5ndy5nstsswt','z6ldbxj3wyif',2,'cbsqzeuncbzzype6ppskqb3g',2,0,NULL);
INSERT INTO "set_items" VALUES('fvitxqmvyveyup','in6hozaewyqc',1,'cbsqzeuncbzzype6ppskqb3g',NULL,1,NULL);
INSERT INTO "set_items" VALUES('fvitxqmvyveyup','3lwdzu4avl5l',2,'7womuswfesohc6q7wi2u6ho2',NULL,0,NULL);
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('siozt5rhizcuhku','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.79860620137881851198e+09);
INSERT INTO "shared_levels" VALUES('sopuritt7uumf42','ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15',X'0203000300050000000C0000005661756C744D696E640A746865206761707801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012',1.7986062014364085197e+09);
INSERT INTO "shared_levels" VALUES('shl4tgoj4nbiwf6','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',X'01030003000500000053706172657801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405',1.79860620161102437979e+09);
INSERT INTO "shared_levels" VALUES('srv77xdmn4cltab','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.79860620177428245543e+09);
INSERT INTO "shared_levels" VALUES('sxkj6yphy6txvy4','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79860620177998328209e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('7womuswfesohc6q7wi2u6ho2',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('cbsqzeuncbzzype6ppskqb3g',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('cazbm4ywqilv3rjnyxunxiah',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
CREATE TABLE summaries (
	draft_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	row_count INTEGER NOT NULL, 
	column_count INTEGER NOT NULL, 
	min_health BIGINT, 
	winning_routes INTEGER NOT NULL, 
	route TEXT NOT NULL, 
	miniature BLOB NOT NULL, grade TEXT, effort INTEGER, digest TEXT DEFAULT '' NOT NULL, rooms_digest TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "summaries" VALUES('7womuswfesohc6q7wi2u6ho2',5,3,3,1000000005,1,'RRDD',X'010300030000000000780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0,'de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46','c32e9af987f562012d3cc2245cae3acfdb2664218cc250a6390f5f66a9e25263');
INSERT INTO "summaries" VALUES('cbsqzeuncbzzype6ppskqb3g',4,3,3,1,2,'DDRR',X'0103000300000000007801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012','obvious',0,'ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15','8f52ab12b6bd7f58ad6532070617435578710841058994df811a3aa50eec8509');
CREATE TABLE tallies (
	code TEXT NOT NULL, 
	version TEXT NOT NULL, 
	activity BIGINT NOT NULL, 
	origin TEXT NOT NULL, 
	results TEXT NOT NULL, 
	receipts TEXT, 
	PRIMARY KEY (code), 
	FOREIGN KEY(version) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('dgtj735ovpnuz2ol','dgtj735ovpnuz2ol',7,'aztmlfvhq662q7j3','{"counts":{"began":1,"unaided":1,"commented":1,"runs":1,"through":1},"tries":{"2":1},"seconds":{"30":1},"deaths":{"3":1},"wrong_turns":{"3":1},"healths":{}}',NULL);
CREATE TABLE versions (
	id TEXT NOT NULL, 
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	extra BIGINT NOT NULL, 
	level_code TEXT NOT NULL, 
	title TEXT NOT NULL, 
	rooms_digest TEXT NOT NULL, 
	asks BOOLEAN NOT NULL, 
	is_early BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(publication) REFERENCES publications (code) ON DELETE CASCADE, 
	FOREIGN KEY(level_code) REFERENCES shared_levels (code)
);
INSERT INTO "versions" VALUES('f3ckvq22y5zqgile','so5ndy5nstsswt',1,0,'siozt5rhizcuhku','Crypt ☠','c32e9af987f562012d3cc2245cae3acfdb2664218cc250a6390f5f66a9e25263',0,0,1.7986062014374601841e+09);
INSERT INTO "versions" VALUES('x7pruef5y4pfuks7','so5ndy5nstsswt',2,0,'sopuritt7uumf42','Vault','8f52ab12b6bd7f58ad6532070617435578710841058994df811a3aa50eec8509',0,0,1.7986062014374601841e+09);
INSERT INTO "versions" VALUES('dgtj735ovpnuz2ol','ipc6ev2htah5eb',1,0,'shl4tgoj4nbiwf6','Spare','88c51f820ea5e611b49b7495f184c75be044ec8e0697597c79faf23f7fa8bcfa',0,0,1.79860620161177802087e+09);
CREATE TABLE working_sets (
	publication TEXT NOT NULL, 
	title TEXT NOT NULL, 
	author TEXT NOT NULL, 
	intro TEXT NOT NULL, 
	asks BOOLEAN NOT NULL, 
	keeps_answer BOOLEAN NOT NULL, 
	collects BOOLEAN NOT NULL, 
	asks_name BOOLEAN NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (publication), 
	FOREIGN KEY(publication) REFERENCES publications (code) ON DELETE CASCADE
);
INSERT INTO "working_sets" VALUES('so5ndy5nstsswt','Tower','','Welcome',0,0,0,0,1.79860620143711090086e+09);
INSERT INTO "working_sets" VALUES('fvitxqmvyveyup','Pit','','',0,0,0,0,1.79860620159248352049e+09);
CREATE INDEX drafts_by_browser ON drafts (browser);
CREATE INDEX deleted_drafts ON drafts (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX members_by_library ON members (library);
CREATE INDEX publications_by_browser ON publications (browser);
CREATE INDEX entries_by_draft ON entries (draft_id);
CREATE INDEX versions_by_publication ON versions (publication);
CREATE INDEX versions_by_level ON versions (level_code);
CREATE INDEX versions_by_rooms ON versions (rooms_digest);
CREATE INDEX tallies_by_version ON tallies (version);
CREATE INDEX runs_by_time ON runs (publication, changed_at);
CREATE INDEX plays_by_run ON plays (publication, run);
CREATE INDEX plays_by_time ON plays (version, created_at);
CREATE INDEX set_items_by_draft ON set_items (draft_id);
COMMIT;
