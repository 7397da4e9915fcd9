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
INSERT INTO "comments" VALUES('yfbm5qtubd3fzff2','cdxmwjiimbavpi43','Nice',1.79859723035224366191e+09);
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
INSERT INTO "draft_links" VALUES('dcbi6ts7uycqfnkpkizon6eu','',1,'','sy42lpvxfcf2tim',1.0);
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
INSERT INTO "drafts" VALUES('dcbi6ts7uycqfnkpkizon6eu','2lzkp5lqfykvgqtkxwf3psszmnrdnm7l','gcsnrzwo4b4bwkv6zrilwjmb','page1','Crypt ☠','',5,0,0,3,5,55,'npcbphny7ui4dvstj5im4ucc',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.7985972299403977394e+09,1.79859723004374456398e+09,NULL,0);
INSERT INTO "drafts" VALUES('6izt7mcg5cbxt2ve3zqi5kba','mf246l5fgp666xubyrom42kmtp4ex43j','bd44uebencwqwdpbpaszj2su','page2','Vault','',4,0,3,4,NULL,63,'27tb6v26mcqtkndd6rtmmb3c',X'0022005B225661756C74222C2022222C20224D696E645C6E74686520676170222C2022225D000000000800000001000000FBFFFFFF020000000A00000003000000FDFFFFFF050000001E00000006000000030000000700000001000000',1.79859722998167562485e+09,1.79859723007197666163e+09,NULL,0);
INSERT INTO "drafts" VALUES('wlkgpkhkouf7xlwfse7yni5t','2lzkp5lqfykvgqtkxwf3psszmnrdnm7l','5aihwi7olxtdqhsiomxvgg4p','page3','Spare','',1,0,0,1,NULL,11,'27vjv24randadzmem62xrhov',X'000D005B225370617265222C2022225D',1.7985972300042779446e+09,1.79859723000623607635e+09,1.79859723036807775493e+09,0);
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
INSERT INTO "entries" VALUES('jsffty6ligq63p',1,1,'u4crljzyfdbhsrwo','idepphgsap2zz45j','dcbi6ts7uycqfnkpkizon6eu');
INSERT INTO "entries" VALUES('jsffty6ligq63p',2,2,'easzoqnofm2cjr5v','3nd4uqon3bbnyqtn','6izt7mcg5cbxt2ve3zqi5kba');
INSERT INTO "entries" VALUES('fwy3q3m52vouyv',1,1,'yfbm5qtubd3fzff2','','wlkgpkhkouf7xlwfse7yni5t');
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
INSERT INTO "history" VALUES('dcbi6ts7uycqfnkpkizon6eu',1,'page1','edit','Change the title',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79859722994686651231e+09,NULL);
INSERT INTO "history" VALUES('6izt7mcg5cbxt2ve3zqi5kba',1,'page2','edit','Change the title',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79859722998400306699e+09,NULL);
INSERT INTO "history" VALUES('wlkgpkhkouf7xlwfse7yni5t',1,'page3','edit','Change the title',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79859723000623607635e+09,NULL);
INSERT INTO "history" VALUES('dcbi6ts7uycqfnkpkizon6eu',2,'page1','edit','Set A1 to -1000000000',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79859723001579475398e+09,NULL);
INSERT INTO "history" VALUES('dcbi6ts7uycqfnkpkizon6eu',3,'page1','edit','Set B2 to #',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1.79859723002413392071e+09,NULL);
INSERT INTO "history" VALUES('dcbi6ts7uycqfnkpkizon6eu',4,'page1','edit','Set C1 to 4',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79859723003318572051e+09,NULL);
INSERT INTO "history" VALUES('dcbi6ts7uycqfnkpkizon6eu',5,'page1','undo','Set C1 to 4',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79859723004374456398e+09,NULL);
INSERT INTO "history" VALUES('6izt7mcg5cbxt2ve3zqi5kba',2,'page2','edit','Change the intro',0,'page2:2',2,1,NULL,X'0015005B225661756C74222C2022222C2022222C2022225D',1.79859723005332446102e+09,NULL);
INSERT INTO "history" VALUES('6izt7mcg5cbxt2ve3zqi5kba',3,'page2','edit','Transpose',1,'page2:3',3,2,NULL,X'FF01000000000000000000000000000000',1.79859723006124234195e+09,'[{"id": "3.0", "isBack": false, "replaces": false, "transposes": true, "rows": {"mirror": 0, "at": 0, "removed": 0, "added": 0}, "columns": {"mirror": 0, "at": 0, "removed": 0, "added": 0}}]');
INSERT INTO "history" VALUES('6izt7mcg5cbxt2ve3zqi5kba',4,'page2','edit','Add 10 to A1',0,'page2:4',4,3,NULL,X'00000000000000FEFFFFFF',1.79859723007197666163e+09,NULL);
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('2lzkp5lqfykvgqtkxwf3psszmnrdnm7l','ypqbryvjwe6zbffqycoup5g7');
INSERT INTO "members" VALUES('mf246l5fgp666xubyrom42kmtp4ex43j','ypqbryvjwe6zbffqycoup5g7');
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('dcbi6ts7uycqfnkpkizon6eu','page1',5,'[]');
INSERT INTO "pages" VALUES('6izt7mcg5cbxt2ve3zqi5kba','page2',4,'[]');
INSERT INTO "pages" VALUES('wlkgpkhkouf7xlwfse7yni5t','page3',1,'[]');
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
INSERT INTO "plays" VALUES('yfbm5qtubd3fzff2','cdxmwjiimbavpi43',2,'fwy3q3m52vouyv','unaided','{"tries":2,"hints":0,"seconds":30,"ending":"unaided","healths":[],"failures":[[3,3]],"has_commented":true}',1.7985972303606710434e+09);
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
INSERT INTO "publications" VALUES('jsffty6ligq63p','2lzkp5lqfykvgqtkxwf3psszmnrdnm7l','sjtripnyjwxjavhy','Tower','','Welcome',0,1,0,0,0,0,0,1.79859723015654301642e+09,1.79859723018662953381e+09);
INSERT INTO "publications" VALUES('fwy3q3m52vouyv','2lzkp5lqfykvgqtkxwf3psszmnrdnm7l','qtgjntgjirwc3nir','Spare','','',0,0,0,0,1,1,0,1.79859723020042610165e+09,1.79859723020678639415e+09);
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
INSERT INTO "runs" VALUES('fwy3q3m52vouyv','cdxmwjiimbavpi43',2,'Ann','yfbm5qtubd3fzff2',1,0,1.7985972303537969589e+09);
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('sy42lpvxfcf2tim','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.7985972300836172104e+09);
INSERT INTO "shared_levels" VALUES('s4kircxkhqgnwwx','ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15',X'0203000300050000000C0000005661756C744D696E640A746865206761707801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012',1.7985972301804025173e+09);
INSERT INTO "shared_levels" VALUES('szc22qelt7luyjh','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',X'01030003000500000053706172657801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405',1.79859723020580124859e+09);
INSERT INTO "shared_levels" VALUES('scsnkd3nmn2btko','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.7985972304528107643e+09);
INSERT INTO "shared_levels" VALUES('sllgpgord2gg4jt','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79859723045795154576e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('dcbi6ts7uycqfnkpkizon6eu',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('6izt7mcg5cbxt2ve3zqi5kba',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('wlkgpkhkouf7xlwfse7yni5t',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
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
INSERT INTO "summaries" VALUES('6izt7mcg5cbxt2ve3zqi5kba',4,3,3,1,2,'DDRR',X'0103000300000000007801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012','obvious',0);
INSERT INTO "summaries" VALUES('dcbi6ts7uycqfnkpkizon6eu',5,3,3,1000000005,1,'RRDD',X'010300030000000000780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0);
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
INSERT INTO "tallies" VALUES('yfbm5qtubd3fzff2','yfbm5qtubd3fzff2',7,'vkpvavoi4xc2m4gw','{"counts":{"began":1,"unaided":1,"commented":1,"runs":1,"through":1},"tries":{"2":1},"seconds":{"30":1},"deaths":{"3":1},"wrong_turns":{"3":1},"healths":{}}',NULL);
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
INSERT INTO "versions" VALUES('u4crljzyfdbhsrwo','jsffty6ligq63p',1,0,'sy42lpvxfcf2tim','Crypt ☠','c32e9af987f562012d3cc2245cae3acfdb2664218cc250a6390f5f66a9e25263',0,0,1.79859723018662953381e+09);
INSERT INTO "versions" VALUES('easzoqnofm2cjr5v','jsffty6ligq63p',2,0,'s4kircxkhqgnwwx','Vault','8f52ab12b6bd7f58ad6532070617435578710841058994df811a3aa50eec8509',0,0,1.79859723018662953381e+09);
INSERT INTO "versions" VALUES('yfbm5qtubd3fzff2','fwy3q3m52vouyv',1,0,'szc22qelt7luyjh','Spare','88c51f820ea5e611b49b7495f184c75be044ec8e0697597c79faf23f7fa8bcfa',0,0,1.79859723020678639415e+09);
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
