BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE comments (
	version TEXT NOT NULL, 
	run TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (version, run), 
	FOREIGN KEY(version) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "comments" VALUES('gebnd3nsoysg6o3x','ry24rz4nzfdgspzv','Nice',1.79859054918959546088e+09);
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
INSERT INTO "draft_links" VALUES('ikaz6krotrvocftljkjeas5w','',1,'','sgrgnys3cbmcpkc',1.0);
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
INSERT INTO "drafts" VALUES('ikaz6krotrvocftljkjeas5w','ltycymjafm7mufmlks5obgkjee4qohkf','buz2kf7lpux4mufeh6jg64lu','page1','Crypt ☠','',5,0,0,3,5,55,'o4odryscxlo2ycwuqbuofjpp',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.79859054890752077101e+09,1.79859054898906826967e+09,NULL,0);
INSERT INTO "drafts" VALUES('bn2745vhymwcfsoccezlpmwc','txnxjauuvo6tfumz2vwddzjnjvlugvfp','6if3ov7crgdsyhnuzau3kisu','page2','Vault','',4,0,3,4,NULL,63,'xqel5nlsqyr3s5ck6d4kk6v5',X'0022005B225661756C74222C2022222C20224D696E645C6E74686520676170222C2022225D000000000800000001000000FBFFFFFF020000000A00000003000000FDFFFFFF050000001E00000006000000030000000700000001000000',1.79859054894282746313e+09,1.79859054900495839114e+09,NULL,0);
INSERT INTO "drafts" VALUES('cxnmkwepwjujvgddevi63w65','ltycymjafm7mufmlks5obgkjee4qohkf','jx3ibkfkb25sgbfnb2xyhlve','page3','Spare','',1,0,0,1,NULL,11,'y7jrm3gsjh5w3ltntdud6jn2',X'000D005B225370617265222C2022225D',1.7985905489613194466e+09,1.79859054896328687672e+09,1.79859054919735860821e+09,0);
CREATE TABLE entries (
	publication TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	position INTEGER, 
	version TEXT NOT NULL, 
	draft_id TEXT, 
	PRIMARY KEY (publication, number), 
	FOREIGN KEY(publication) REFERENCES publications (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('426fjldqubix3h',1,1,'xdbti2ula3snycdd','ikaz6krotrvocftljkjeas5w');
INSERT INTO "entries" VALUES('426fjldqubix3h',2,2,'iu54fplfgwa64u2l','bn2745vhymwcfsoccezlpmwc');
INSERT INTO "entries" VALUES('e6qhp7oevgtewc',1,1,'gebnd3nsoysg6o3x','cxnmkwepwjujvgddevi63w65');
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
INSERT INTO "history" VALUES('ikaz6krotrvocftljkjeas5w',1,'page1','edit','Change the title',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.7985905489131803512e+09,NULL);
INSERT INTO "history" VALUES('bn2745vhymwcfsoccezlpmwc',1,'page2','edit','Change the title',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79859054894494819641e+09,NULL);
INSERT INTO "history" VALUES('cxnmkwepwjujvgddevi63w65',1,'page3','edit','Change the title',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79859054896328687672e+09,NULL);
INSERT INTO "history" VALUES('ikaz6krotrvocftljkjeas5w',2,'page1','edit','Set A1 to -1000000000',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79859054896981549265e+09,NULL);
INSERT INTO "history" VALUES('ikaz6krotrvocftljkjeas5w',3,'page1','edit','Set B2 to #',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1.7985905489754796028e+09,NULL);
INSERT INTO "history" VALUES('ikaz6krotrvocftljkjeas5w',4,'page1','edit','Set C1 to 4',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79859054898103952403e+09,NULL);
INSERT INTO "history" VALUES('ikaz6krotrvocftljkjeas5w',5,'page1','undo','Set C1 to 4',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79859054898906826967e+09,NULL);
INSERT INTO "history" VALUES('bn2745vhymwcfsoccezlpmwc',2,'page2','edit','Change the intro',0,'page2:2',2,1,NULL,X'0015005B225661756C74222C2022222C2022222C2022225D',1.79859054899452662466e+09,NULL);
INSERT INTO "history" VALUES('bn2745vhymwcfsoccezlpmwc',3,'page2','edit','Transpose',1,'page2:3',3,2,NULL,X'FF01000000000000000000000000000000',1.79859054899955487245e+09,'[{"id": "3.0", "isBack": false, "replaces": false, "transposes": true, "rows": {"mirror": 0, "at": 0, "removed": 0, "added": 0}, "columns": {"mirror": 0, "at": 0, "removed": 0, "added": 0}}]');
INSERT INTO "history" VALUES('bn2745vhymwcfsoccezlpmwc',4,'page2','edit','Add 10 to A1',0,'page2:4',4,3,NULL,X'00000000000000FEFFFFFF',1.79859054900495839114e+09,NULL);
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('ltycymjafm7mufmlks5obgkjee4qohkf','qypdgzigbg3pc5s42f7hxhal');
INSERT INTO "members" VALUES('txnxjauuvo6tfumz2vwddzjnjvlugvfp','qypdgzigbg3pc5s42f7hxhal');
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('ikaz6krotrvocftljkjeas5w','page1',5,'[]');
INSERT INTO "pages" VALUES('bn2745vhymwcfsoccezlpmwc','page2',4,'[]');
INSERT INTO "pages" VALUES('cxnmkwepwjujvgddevi63w65','page3',1,'[]');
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
INSERT INTO "plays" VALUES('gebnd3nsoysg6o3x','ry24rz4nzfdgspzv',2,'e6qhp7oevgtewc','unaided','{"tries":2,"hints":0,"seconds":30,"ending":"unaided","healths":[],"failures":[[3,3]],"has_commented":true}',1.79859054919262170788e+09);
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
INSERT INTO "publications" VALUES('426fjldqubix3h','ltycymjafm7mufmlks5obgkjee4qohkf','ucnfbbbqpta2lp7v','Tower','','Welcome',0,1,0,0,0,0,0,1.79859054908037638668e+09,1.79859054909562826153e+09);
INSERT INTO "publications" VALUES('e6qhp7oevgtewc','ltycymjafm7mufmlks5obgkjee4qohkf','txjcq7dml2t5gdt7','Spare','','',0,0,0,0,1,1,0,1.79859054910384845733e+09,1.79859054910735702507e+09);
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
INSERT INTO "runs" VALUES('e6qhp7oevgtewc','ry24rz4nzfdgspzv',2,'Ann','gebnd3nsoysg6o3x',1,0,1.79859054919063162799e+09);
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('sgrgnys3cbmcpkc','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.79859054901443719863e+09);
INSERT INTO "shared_levels" VALUES('sp6w4n3v7q3fwos','ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15',X'0203000300050000000C0000005661756C744D696E640A746865206761707801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012',1.79859054909207653999e+09);
INSERT INTO "shared_levels" VALUES('sg6csgyobxa4fsa','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',X'01030003000500000053706172657801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405',1.79859054910676956174e+09);
INSERT INTO "shared_levels" VALUES('s3q5kde67kn5ywi','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.79859054924683833126e+09);
INSERT INTO "shared_levels" VALUES('si5a65ugrbzzjsb','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79859054925030350689e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('ikaz6krotrvocftljkjeas5w',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('bn2745vhymwcfsoccezlpmwc',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('cxnmkwepwjujvgddevi63w65',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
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
INSERT INTO "summaries" VALUES('bn2745vhymwcfsoccezlpmwc',4,3,3,1,2,'DDRR',X'0103000300000000007801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012','obvious',0);
INSERT INTO "summaries" VALUES('ikaz6krotrvocftljkjeas5w',5,3,3,1000000005,1,'RRDD',X'010300030000000000780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0);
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
INSERT INTO "tallies" VALUES('gebnd3nsoysg6o3x','gebnd3nsoysg6o3x',7,'kjgcpggrizhwt3hq','{"counts":{"began":1,"unaided":1,"commented":1,"runs":1,"through":1},"tries":{"2":1},"seconds":{"30":1},"deaths":{"3":1},"wrong_turns":{"3":1},"healths":{}}',NULL);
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
INSERT INTO "versions" VALUES('xdbti2ula3snycdd','426fjldqubix3h',1,0,'sgrgnys3cbmcpkc','Crypt ☠','c32e9af987f562012d3cc2245cae3acfdb2664218cc250a6390f5f66a9e25263',0,0,1.79859054909562826153e+09);
INSERT INTO "versions" VALUES('iu54fplfgwa64u2l','426fjldqubix3h',2,0,'sp6w4n3v7q3fwos','Vault','8f52ab12b6bd7f58ad6532070617435578710841058994df811a3aa50eec8509',0,0,1.79859054909562826153e+09);
INSERT INTO "versions" VALUES('gebnd3nsoysg6o3x','e6qhp7oevgtewc',1,0,'sg6csgyobxa4fsa','Spare','88c51f820ea5e611b49b7495f184c75be044ec8e0697597c79faf23f7fa8bcfa',0,0,1.79859054910735702507e+09);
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
COMMIT;
