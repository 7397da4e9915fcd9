BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE comments (
	version TEXT NOT NULL, 
	run TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (version, run), 
	FOREIGN KEY(version) REFERENCES versions (id) ON DELETE CASCADE
);
INSERT INTO "comments" VALUES('pk2byxsugizg3bmz','mkppn7mwjrivaqfj','Nice',1.79862707394536805154e+09);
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
INSERT INTO "draft_links" VALUES('k6c3njyfwiwyfkbbxdcbtr2j','',1,'','s74xus3uufhw6tb',1.0);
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
	deleted_at DOUBLE, is_copy BOOLEAN DEFAULT 0 NOT NULL, is_closed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "drafts" VALUES('k6c3njyfwiwyfkbbxdcbtr2j','e3sqep3pi42t7bw7fzdrxyp5niy3qej6','broqdduvhn5esmwvrfv7fbfq','page1','Crypt ☠','',5,0,0,3,5,55,'rdrgssjyfffyo5ympo7aghel',X'0011005B22437279707420E298A0222C2022225D00000000003665C40400000000000080',1.79862707319742703439e+09,1.79862707332693076136e+09,NULL,0,0);
INSERT INTO "drafts" VALUES('p6bdvdlhy7xiaradmnw6lgkr','5etjythv6sdtnu232zhaq42zrk5wrj5m','f4cxijffdeowu4cgscwxmrqb','page2','Vault','',4,0,3,4,NULL,63,'wht6did4pgyltlu5pouqxvmc',X'0022005B225661756C74222C2022222C20224D696E645C6E74686520676170222C2022225D000000000800000001000000FBFFFFFF020000000A00000003000000FDFFFFFF050000001E00000006000000030000000700000001000000',1.79862707324839305876e+09,1.79862707335211062433e+09,NULL,0,0);
INSERT INTO "drafts" VALUES('jmymzpqmcz3bw7zfchotmopc','e3sqep3pi42t7bw7fzdrxyp5niy3qej6','poddtuukm6w6r42rrjjtr54c','page3','Spare','',1,0,0,1,NULL,11,'imceedwy6jugjgjd25zssthn',X'000D005B225370617265222C2022225D',1.79862707328070783614e+09,1.79862707328299188617e+09,1.79862707395545721057e+09,0,0);
INSERT INTO "drafts" VALUES('qlrhuibvk4wuefwptjkqp2i4','2fg62hjp57h2y7uolhxkyz3bhuwl2lbp','sn5epa422jpzj3kgxxtqfacj','page4','Hall','',3,0,0,3,NULL,33,'3cfuk3valrcf7ex42plimppe',X'000C005B2248616C6C222C2022225D00000000050000000100000006000000',1.79862707404598164565e+09,1.79862707411104106908e+09,NULL,0,0);
INSERT INTO "drafts" VALUES('adcjw3vqhwqyh44b2rt34v3n','xnla2p5o46rgk5mu2ty657ye4kbbibda','tdkbkhdtjn53qzq4hfdhieq6','page6','Imported','',2,0,1,1,NULL,22,'sj543tokcdapzyzntqyn5ft6',X'0010005B22496D706F72746564222C2022225D0000000005000000',1.79862707417172575001e+09,1.79862707421856021878e+09,NULL,0,0);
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
INSERT INTO "entries" VALUES('uwfdhiaariutpf',1,1,'qs3askg6qos65rje','y4pvoexfp5tgyemi','k6c3njyfwiwyfkbbxdcbtr2j');
INSERT INTO "entries" VALUES('uwfdhiaariutpf',2,2,'qvsneflb2ub7hzw6','wfbqzcnlwmogc3xr','p6bdvdlhy7xiaradmnw6lgkr');
INSERT INTO "entries" VALUES('e5ks6me56qlafa',1,1,'pk2byxsugizg3bmz','','jmymzpqmcz3bw7zfchotmopc');
CREATE TABLE guests (
	subject TEXT NOT NULL, 
	designer TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	name TEXT NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	left_at DOUBLE, 
	barred_from TEXT, number INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (subject, designer), 
	FOREIGN KEY(subject) REFERENCES teams (subject) ON DELETE CASCADE
);
INSERT INTO "guests" VALUES('qlrhuibvk4wuefwptjkqp2i4','rt6hlel2hvcg','ucmawu7npw32icbpeqrc2ocjievpwzyb','Bo',1.79862707408615350723e+09,NULL,NULL,1);
INSERT INTO "guests" VALUES('adcjw3vqhwqyh44b2rt34v3n','imvmxrmmqcbk','b753xidam53a56nnfhdkbvicpdgvbupo','',1.79862707420319128037e+09,NULL,NULL,1);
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
	created_at DOUBLE NOT NULL, moves TEXT, designer TEXT DEFAULT '' NOT NULL, designer_name TEXT DEFAULT '' NOT NULL, deed TEXT DEFAULT '' NOT NULL, designer_number INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (draft_id, revision), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',1,'page1','edit','',0,'page1:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79862707320574355127e+09,NULL,'','','describe title',0);
INSERT INTO "history" VALUES('p6bdvdlhy7xiaradmnw6lgkr',1,'page2','edit','',0,'page2:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79862707325083136557e+09,NULL,'','','describe title',0);
INSERT INTO "history" VALUES('jmymzpqmcz3bw7zfchotmopc',1,'page3','edit','',0,'page3:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79862707328299188617e+09,NULL,'','','describe title',0);
INSERT INTO "history" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',2,'page1','edit','',0,'page1:2',2,1,NULL,X'00000000000000FEFFFFFF',1.79862707329251360899e+09,NULL,'','','fill A1 -1000000000',0);
INSERT INTO "history" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',3,'page1','edit','',0,'page1:3',3,2,NULL,X'00000004000000F6FFFFFF',1798627073.30133,NULL,'','','fill B2 #',0);
INSERT INTO "history" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',4,'page1','edit','',0,'page1:4',4,3,NULL,X'0000000200000003000000',1.79862707331247282022e+09,NULL,'','','fill C1 4',0);
INSERT INTO "history" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',5,'page1','undo','',0,'page1:4',5,4,NULL,X'0000000200000004000000',1.79862707332693076136e+09,NULL,'','','fill C1 4',0);
INSERT INTO "history" VALUES('p6bdvdlhy7xiaradmnw6lgkr',2,'page2','edit','',0,'page2:2',2,1,NULL,X'0015005B225661756C74222C2022222C2022222C2022225D',1.79862707333614110947e+09,NULL,'','','describe intro',0);
INSERT INTO "history" VALUES('p6bdvdlhy7xiaradmnw6lgkr',3,'page2','edit','',1,'page2:3',3,2,NULL,X'FF01000000000000000000000000000000',1.79862707334387087821e+09,'[{"id": "3.0", "isBack": false, "replaces": false, "transposes": true, "rows": {"mirror": 0, "at": 0, "removed": 0, "added": 0}, "columns": {"mirror": 0, "at": 0, "removed": 0, "added": 0}}]','','','turn transpose',0);
INSERT INTO "history" VALUES('p6bdvdlhy7xiaradmnw6lgkr',4,'page2','edit','',0,'page2:4',4,3,NULL,X'00000000000000FEFFFFFF',1.79862707335211062433e+09,NULL,'','','add A1 10',0);
INSERT INTO "history" VALUES('qlrhuibvk4wuefwptjkqp2i4',1,'page4','edit','',0,'page4:1',1,NULL,NULL,X'0008005B22222C2022225D',1.79862707404779529566e+09,NULL,'','','describe title',0);
INSERT INTO "history" VALUES('qlrhuibvk4wuefwptjkqp2i4',2,'page5','edit','',0,'page5:1',2,NULL,NULL,X'00000000000000FEFFFFFF',1.79862707410486769672e+09,NULL,'rt6hlel2hvcg','Bo','fill A1 5',1);
INSERT INTO "history" VALUES('qlrhuibvk4wuefwptjkqp2i4',3,'page4','edit','',0,'page4:2',3,1,NULL,X'00000001000000FDFFFFFF',1.79862707411104106908e+09,NULL,'','','fill B1 6',0);
INSERT INTO "history" VALUES('adcjw3vqhwqyh44b2rt34v3n',1,'page6','edit','',1,'page6:1',1,NULL,NULL,X'0008005B22222C2022225D',1.7986270741752126217e+09,'[{"id": "1.0", "isBack": false, "replaces": true, "transposes": false, "rows": {"mirror": 0, "at": 0, "removed": 0, "added": 0}, "columns": {"mirror": 0, "at": 0, "removed": 0, "added": 0}}]','','','import',0);
INSERT INTO "history" VALUES('adcjw3vqhwqyh44b2rt34v3n',2,'page7','edit','',0,'page7:1',2,NULL,NULL,X'00000000000000FEFFFFFF',1.79862707421856021878e+09,NULL,'imvmxrmmqcbk','','fill A1 5',1);
CREATE TABLE members (
	browser TEXT NOT NULL, 
	library TEXT NOT NULL, device TEXT DEFAULT '' NOT NULL, key_salt TEXT DEFAULT '' NOT NULL, key_hash TEXT DEFAULT '' NOT NULL, joined_at DOUBLE, removals INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "members" VALUES('e3sqep3pi42t7bw7fzdrxyp5niy3qej6','nciz2gv35sexc6ermvaly5ex','','','',1.79862707283710074419e+09,0);
INSERT INTO "members" VALUES('5etjythv6sdtnu232zhaq42zrk5wrj5m','nciz2gv35sexc6ermvaly5ex','','','',1.79862707290035700796e+09,0);
INSERT INTO "members" VALUES('2fg62hjp57h2y7uolhxkyz3bhuwl2lbp','yeaiblokuqqlnxsjfllx52bz','','3awvhegau4f546rmps5ybaus','hrffdbi65kqtjclzb6wq7pjceomqgaaw',1.79862707412515711782e+09,0);
CREATE TABLE pages (
	draft_id TEXT NOT NULL, 
	page TEXT NOT NULL, 
	last_number INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (draft_id, page), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('k6c3njyfwiwyfkbbxdcbtr2j','page1',5,'[]');
INSERT INTO "pages" VALUES('p6bdvdlhy7xiaradmnw6lgkr','page2',4,'[]');
INSERT INTO "pages" VALUES('jmymzpqmcz3bw7zfchotmopc','page3',1,'[]');
INSERT INTO "pages" VALUES('qlrhuibvk4wuefwptjkqp2i4','page4',2,'[]');
INSERT INTO "pages" VALUES('qlrhuibvk4wuefwptjkqp2i4','rt6hlel2hvcg:page5',1,'[]');
INSERT INTO "pages" VALUES('adcjw3vqhwqyh44b2rt34v3n','page6',1,'[]');
INSERT INTO "pages" VALUES('adcjw3vqhwqyh44b2rt34v3n','imvmxrmmqcbk:page7',1,'[]');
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
INSERT INTO "plays" VALUES('pk2byxsugizg3bmz','mkppn7mwjrivaqfj',2,'e5ks6me56qlafa','unaided','{"tries":2,"hints":0,"seconds":30,"ending":"unaided","healths":[],"failures":[[3,3]],"has_commented":true}',1.79862707394969749451e+09);
CREATE TABLE presences (
	subject TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	page TEXT NOT NULL, 
	designer TEXT NOT NULL, 
	name TEXT NOT NULL, 
	room TEXT NOT NULL, 
	seen INTEGER NOT NULL, 
	heard_at DOUBLE NOT NULL, number INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (subject, browser, page)
);
INSERT INTO "presences" VALUES('qlrhuibvk4wuefwptjkqp2i4','ucmawu7npw32icbpeqrc2ocjievpwzyb','open','rt6hlel2hvcg','Bo','A1',0,1.79862707411745238305e+09,1);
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
INSERT INTO "publications" VALUES('uwfdhiaariutpf','e3sqep3pi42t7bw7fzdrxyp5niy3qej6','andeuexvw2pqsurk','Tower','','Welcome',0,1,0,0,0,0,0,1.79862707351534485819e+09,1.79862707354507040972e+09);
INSERT INTO "publications" VALUES('mictvczirkcqhq','e3sqep3pi42t7bw7fzdrxyp5niy3qej6','fmjpvzffjxukzo54','','','',0,1,0,0,0,0,0,1.79862707355761122698e+09,0.0);
INSERT INTO "publications" VALUES('e5ks6me56qlafa','e3sqep3pi42t7bw7fzdrxyp5niy3qej6','4ti5q34e77kacbtq','Spare','','',0,0,0,0,1,1,0,1798627073.84158,1.7986270738452167511e+09);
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
INSERT INTO "runs" VALUES('e5ks6me56qlafa','mkppn7mwjrivaqfj',2,'Ann','pk2byxsugizg3bmz',1,0,1.79862707394617581365e+09);
CREATE TABLE set_items (
	publication TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	draft_id TEXT, 
	number INTEGER, 
	is_held BOOLEAN NOT NULL, 
	removed_at DOUBLE, removed_by TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (publication, id), 
	FOREIGN KEY(publication) REFERENCES working_sets (publication) ON DELETE CASCADE
);
INSERT INTO "set_items" VALUES('uwfdhiaariutpf','gvwbbvuc4bud1',1,'k6c3njyfwiwyfkbbxdcbtr2j',1,0,NULL,'');
INSERT INTO "set_items" VALUES('uwfdhiaariutpf','gvwbbvuc4bud2',2,'p6bdvdlhy7xiaradmnw6lgkr',2,0,NULL,'');
INSERT INTO "set_items" VALUES('mictvczirkcqhq','hsvdhf7nwgqp',1,'p6bdvdlhy7xiaradmnw6lgkr',NULL,1,NULL,'');
INSERT INTO "set_items" VALUES('mictvczirkcqhq','wdb6pvngorha',2,'k6c3njyfwiwyfkbbxdcbtr2j',NULL,0,NULL,'');
CREATE TABLE shared_levels (
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	level BLOB, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (digest)
);
INSERT INTO "shared_levels" VALUES('s74xus3uufhw6tb','de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46',X'010300030009000000437279707420E298A0780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6',1.79862707336337733273e+09);
INSERT INTO "shared_levels" VALUES('sbqcpp6q2nvl2hn','ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15',X'0203000300050000000C0000005661756C744D696E640A746865206761707801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012',1.79862707354308915138e+09);
INSERT INTO "shared_levels" VALUES('sswsywxhr37vkrp','565166847d59704bf82653080c07ceb99246ab42aafa920ea4fe96d3486bdce5',X'01030003000500000053706172657801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405',1.79862707384462714192e+09);
INSERT INTO "shared_levels" VALUES('sy3plv3fatjmf45','069103c6c46d49e3b41e531e1ebbb4859167a55cd92b6e800e32d37d7b61aef4',X'010100020000000000780163FCC7F01F04010FF903FD',1.79862707422548985481e+09);
INSERT INTO "shared_levels" VALUES('sdljbxj24mxmysm','ce808b5802de0c2fc746775d74d789eff7f2178ffafc55453aa2e5342c0d9ee4',NULL,1.79862707423315763477e+09);
CREATE TABLE snapshots (
	draft_id TEXT NOT NULL, 
	level BLOB NOT NULL, 
	PRIMARY KEY (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('p6bdvdlhy7xiaradmnw6lgkr',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('jmymzpqmcz3bw7zfchotmopc',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('qlrhuibvk4wuefwptjkqp2i4',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
INSERT INTO "snapshots" VALUES('adcjw3vqhwqyh44b2rt34v3n',X'0103000300000000007801FBF797F9F737462EB9DFFFFF3300110390C0600000834A1405');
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
INSERT INTO "summaries" VALUES('k6c3njyfwiwyfkbbxdcbtr2j',5,3,3,1000000005,1,'RRDD',X'010300030000000000780163F8CBFC9B81914BEEB7D97F86FF0C40F03F15C638026434804400F7530DF6','obvious',0,'de5315274c9553623dfd25b70f6b26ae4d38eed567e6308af54e91b8bc5e0f46','c32e9af987f562012d3cc2245cae3acfdb2664218cc250a6390f5f66a9e25263');
INSERT INTO "summaries" VALUES('p6bdvdlhy7xiaradmnw6lgkr',4,3,3,1,2,'DDRR',X'0103000300000000007801E3F8CDF5F79B1C33E36F86FF0CFFFF333080287406002B3A1012','obvious',0,'ca86a220d8e8c181bfbc8be64e25d1892985a0fd351525b720051e48a00c1b15','8f52ab12b6bd7f58ad6532070617435578710841058994df811a3aa50eec8509');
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
INSERT INTO "tallies" VALUES('pk2byxsugizg3bmz','pk2byxsugizg3bmz',7,'3lti2redzktqmqa7','{"counts":{"began":1,"unaided":1,"commented":1,"runs":1,"through":1},"tries":{"2":1},"seconds":{"30":1},"deaths":{"3":1},"wrong_turns":{"3":1},"healths":{}}',NULL);
CREATE TABLE teams (
	subject TEXT NOT NULL, 
	draft_id TEXT, 
	publication TEXT, 
	owner_name TEXT NOT NULL, 
	invitation TEXT, 
	PRIMARY KEY (subject), 
	UNIQUE (draft_id), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE, 
	UNIQUE (publication), 
	FOREIGN KEY(publication) REFERENCES publications (code) ON DELETE CASCADE, 
	UNIQUE (invitation)
);
INSERT INTO "teams" VALUES('qlrhuibvk4wuefwptjkqp2i4','qlrhuibvk4wuefwptjkqp2i4',NULL,'Ann','juj5cmzbvkf7kdlnsdtxjbho2h');
INSERT INTO "teams" VALUES('adcjw3vqhwqyh44b2rt34v3n','adcjw3vqhwqyh44b2rt34v3n',NULL,'Ann','vq23npoutegiekdvvoza4ldwid');
CREATE TABLE undo_stacks (
	draft_id TEXT NOT NULL, 
	designer TEXT NOT NULL, 
	undo_revision INTEGER, 
	redo_revision INTEGER, 
	PRIMARY KEY (draft_id, designer), 
	FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE CASCADE
);
INSERT INTO "undo_stacks" VALUES('qlrhuibvk4wuefwptjkqp2i4','rt6hlel2hvcg',2,NULL);
INSERT INTO "undo_stacks" VALUES('adcjw3vqhwqyh44b2rt34v3n','imvmxrmmqcbk',2,NULL);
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
INSERT INTO "versions" VALUES('qs3askg6qos65rje','uwfdhiaariutpf',1,0,'s74xus3uufhw6tb','Crypt ☠','c32e9af987f562012d3cc2245cae3acfdb2664218cc250a6390f5f66a9e25263',0,0,1.79862707354557418816e+09);
INSERT INTO "versions" VALUES('qvsneflb2ub7hzw6','uwfdhiaariutpf',2,0,'sbqcpp6q2nvl2hn','Vault','8f52ab12b6bd7f58ad6532070617435578710841058994df811a3aa50eec8509',0,0,1.79862707354557418816e+09);
INSERT INTO "versions" VALUES('pk2byxsugizg3bmz','e5ks6me56qlafa',1,0,'sswsywxhr37vkrp','Spare','88c51f820ea5e611b49b7495f184c75be044ec8e0697597c79faf23f7fa8bcfa',0,0,1.79862707384538745873e+09);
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
INSERT INTO "working_sets" VALUES('uwfdhiaariutpf','Tower','','Welcome',0,0,0,0,1.79862707354455304145e+09);
INSERT INTO "working_sets" VALUES('mictvczirkcqhq','Pit','','',0,0,0,0,1.79862707382372784617e+09);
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
CREATE INDEX guests_by_browser ON guests (browser);
CREATE INDEX members_by_key ON members (key_hash);
COMMIT;
