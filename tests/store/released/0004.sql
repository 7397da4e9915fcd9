BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "draft_links" VALUES('vqoptqvnl3rkeoku2yb2zlek','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',1,'','s2e77bwndd3lnwy',1.79856224248678398134e+09);
INSERT INTO "draft_links" VALUES('4xutbzk5atdrx5zu4cip3qhg','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',1,'results=ookef6b2vkcl','sh3zufasaow4fyc',1.7985622425552880764e+09);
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
INSERT INTO "drafts" VALUES('vqoptqvnl3rkeoku2yb2zlek','b7rz7kmm3p5a272svw76jrxlzamd2dnc','iu3o4a55hnvdb4tdzqmkmfz6','page1','Crypt ☠','',5,0,0,3,5,55,'pjhvnmk3fkzjqh4e3kcotqw6',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.79856224235979819301e+09,1.79856224244541287428e+09,NULL,0);
INSERT INTO "drafts" VALUES('p5hqzcxfz34umiaobjlbqz6f','36wsxgqotbyun665apjiteovnorhvhwu','2xxql2han7duxxtxkqryzxo4','page2','Vault','',4,0,3,4,NULL,63,'rjlmbrfiw3efzscjujsizhi3',X'0022005B225661756C74222C2022222C20224D696E645C6E74686520676170222C2022225D000000000800000001000000FBFFFFFF020000000A00000003000000FDFFFFFF050000001E00000006000000030000000700000001000000',1.79856224239233112335e+09,1.79856224247542452812e+09,NULL,0);
INSERT INTO "drafts" VALUES('4xutbzk5atdrx5zu4cip3qhg','b7rz7kmm3p5a272svw76jrxlzamd2dnc','wcdb6cmv4l7drcsh2vu55x34','page3','Spare','',1,0,0,1,NULL,11,'2pczqam7xbt47l34n6qsnxww',X'000D005B225370617265222C2022225D',1.79856224240967583656e+09,1.79856224241105723386e+09,1.79856224265396642683e+09,0);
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
INSERT INTO "history" VALUES('vqoptqvnl3rkeoku2yb2zlek',1,'page1','edit','Change the title',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79856224236465930942e+09,NULL);
INSERT INTO "history" VALUES('p5hqzcxfz34umiaobjlbqz6f',1,'page2','edit','Change the title',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79856224239384365074e+09,NULL);
INSERT INTO "history" VALUES('4xutbzk5atdrx5zu4cip3qhg',1,'page3','edit','Change the title',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79856224241105723386e+09,NULL);
INSERT INTO "history" VALUES('vqoptqvnl3rkeoku2yb2zlek',2,'page1','edit','Set A1 to -1000000000',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.7985622424192457199e+09,NULL);
INSERT INTO "history" VALUES('vqoptqvnl3rkeoku2yb2zlek',3,'page1','edit','Set B2 to #',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1.79856224242732763295e+09,NULL);
INSERT INTO "history" VALUES('vqoptqvnl3rkeoku2yb2zlek',4,'page1','edit','Set C1 to 4',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79856224243539118768e+09,NULL);
INSERT INTO "history" VALUES('vqoptqvnl3rkeoku2yb2zlek',5,'page1','undo','Set C1 to 4',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79856224244541287428e+09,NULL);
INSERT INTO "history" VALUES('p5hqzcxfz34umiaobjlbqz6f',2,'page2','edit','Change the intro',0,'page2:2',2,1,NULL,X'0015005B225661756C74222C2022222C2022222C2022225D',1.7985622424553735256e+09,NULL);
INSERT INTO "history" VALUES('p5hqzcxfz34umiaobjlbqz6f',3,'page2','edit','Transpose',1,'page2:3',3,2,NULL,X'FF01000000000000000000000000000000',1.79856224246711611752e+09,'[{"id": "3.0", "isBack": false, "replaces": false, "transposes": true, "rows": {"mirror": 0, "at": 0, "removed": 0, "added": 0}, "columns": {"mirror": 0, "at": 0, "removed": 0, "added": 0}}]');
INSERT INTO "history" VALUES('p5hqzcxfz34umiaobjlbqz6f',4,'page2','edit','Add 10 to A1',0,'page2:4',4,3,NULL,X'00000000000000FEFFFFFF',1.79856224247542452812e+09,NULL);
CREATE TABLE level_sets (
	code TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, asks BOOLEAN DEFAULT 0 NOT NULL, collects BOOLEAN DEFAULT 0 NOT NULL, intro TEXT DEFAULT '' NOT NULL, author TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "level_sets" VALUES('wppip432bkjtqn','b7rz7kmm3p5a272svw76jrxlzamd2dnc','Tower',1.79856224251833939553e+09,1.79856224253406810761e+09,0,0,'Welcome','');
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('b7rz7kmm3p5a272svw76jrxlzamd2dnc','cjfxatpkl6xmkvq3sigm3l64');
INSERT INTO "members" VALUES('36wsxgqotbyun665apjiteovnorhvhwu','cjfxatpkl6xmkvq3sigm3l64');
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('vqoptqvnl3rkeoku2yb2zlek','page1',5,'[]');
INSERT INTO "pages" VALUES('p5hqzcxfz34umiaobjlbqz6f','page2',4,'[]');
INSERT INTO "pages" VALUES('4xutbzk5atdrx5zu4cip3qhg','page3',1,'[]');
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
INSERT INTO "set_levels" VALUES('wppip432bkjtqn',1,'s2e77bwndd3lnwy','Crypt ☠','vqoptqvnl3rkeoku2yb2zlek');
INSERT INTO "set_levels" VALUES('wppip432bkjtqn',2,'s3sti4yo3c6eflz','Vault','p5hqzcxfz34umiaobjlbqz6f');
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('s2e77bwndd3lnwy','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.79856224248475551601e+09);
INSERT INTO "shared_levels" VALUES('s3sti4yo3c6eflz','ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15',X'0203000300050000000C0000005661756C744D696E640A746865206761707801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012',1.79856224253203797339e+09);
INSERT INTO "shared_levels" VALUES('sh3zufasaow4fyc','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',X'01030003000500000053706172657801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405',1.79856224254231071473e+09);
INSERT INTO "shared_levels" VALUES('sz2uve6llpqru2y','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.79856224271750020976e+09);
INSERT INTO "shared_levels" VALUES('s65dvpjjycwualq','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79856224272673630715e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('vqoptqvnl3rkeoku2yb2zlek',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('p5hqzcxfz34umiaobjlbqz6f',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('4xutbzk5atdrx5zu4cip3qhg',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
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
INSERT INTO "summaries" VALUES('p5hqzcxfz34umiaobjlbqz6f',4,3,3,1,2,'DDRR',X'0103000300000000007801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012','obvious',0);
INSERT INTO "summaries" VALUES('vqoptqvnl3rkeoku2yb2zlek',5,3,3,1000000005,1,'RRDD',X'010300030000000000780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0);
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
INSERT INTO "tallies" VALUES('ookef6b2vkcl','b7rz7kmm3p5a272svw76jrxlzamd2dnc',NULL,'sh3zufasaow4fyc',0,0,'Spare','88c51f820ea5e611b49b7495f184c75be044ec8e0697597c79faf23f7fa8bcfa',1,'{"counts":{"began":1,"unaided":1,"commented":1},"tries":{"2":1},"seconds":{"30":1},"deaths":{"3":1},"wrong_turns":{"3":1},"comments":["Nice"]}','r3 r2 r1 r0',1.79856224254303097721e+09);
CREATE INDEX drafts_by_browser ON drafts (browser);
CREATE INDEX deleted_drafts ON drafts (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX level_sets_by_browser ON level_sets (browser);
CREATE INDEX members_by_library ON members (library);
CREATE INDEX tallies_by_browser ON tallies (browser);
CREATE INDEX tallies_by_set ON tallies (set_code);
CREATE INDEX tallies_by_level ON tallies (level_code);
COMMIT;
