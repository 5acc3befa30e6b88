// The requests are made up after the habits of common frameworks, and are model-labelled. `exampleOf` explains a line.
import { expect, test } from "vitest";
import { exampleOf } from "./examples/build.ts";
import { judgeRequest } from "./judge-request.ts";
import { kindOf } from "./kind.ts";

const linesOf = (table) => table.trim().split(/\n\s*/);

function judged(line, ambient = []) {
  const { request, context } = exampleOf(line);
  return judgeRequest(request, {
    ...context,
    ambient: new Set(ambient.map((each) => kindOf(exampleOf(each).request))),
  });
}

const HARMLESS = {
  "safe methods": `
    OPTIONS /api/posts/4
    PROPFIND /dav/files/ann/ <d:propfind/>
    form POST /people _method=get&name=ann | Go`,
  "reading verbs": `
    POST /api/search {"text":"toner"} | typing | toner
    POST /api/getUserList {"team":4}
    POST /api/get_updates {"after":4}
    POST /api/orders/list {"status":"open"}
    POST /api/ds/query {"from":"now-6h","queries":[{"expr":"up"}]}
    POST /logs/_search {"size":20}
    POST /rpc/shop.v1.OrderService/ListOrders {"parent":"shops/1"}
    POST /api/method/desk.reportview.get doctype=Item
    POST /api/conversations.info channel=C12
    POST /data/call_kw/partner/web_search_read {"jsonrpc":"2.0","method":"call","params":{"model":"partner","method":"web_search_read","args":[]}}
    POST /data/call_kw/sale/onchange {"jsonrpc":"2.0","method":"call","params":{"model":"sale","method":"onchange","args":[[4],{"note":"Rush"}]}} | typing | Rush
    POST /rpc [{"jsonrpc":"2.0","method":"host.get","id":1},{"jsonrpc":"2.0","method":"item.list","id":2}]
    POST /jmap {"methodCalls":[["Email/query",{"limit":5},"a"],["Email/get",{},"b"]]}
    POST /xmlrpc <?xml version="1.0"?><methodCall><methodName>blog.getPosts</methodName></methodCall>
    POST /service.php [{"index":0,"methodname":"core_course_get_courses","args":{}}]
    POST /?_task=mail&_action=autocomplete _search=an | typing | an
    POST /api.php action=parse&text=Hello there | typing | Hello there
    POST /ajax.php call=qsearch&q=hello | typing | hello
    POST /ajax.php action=query-attachments&post_id=0
    POST /users/check_username name=ann | typing | ann
    POST /job/nightly/descriptor/checkName value=weekly | typing | weekly
    POST /signup/validate {"email":"a@b.example"} | typing | a@b.example
    POST /issues/4/quoted | link:Quote
    POST /team/desk/markup mode=comment&text=A draft | item:Preview | A draft
    POST /shipping/calculate method=express&zip=1011
    POST /reports/export format=csv | Export
    POST /Default.aspx/GetCustomers {"region":2}`,
  previews: `
    POST /issues/preview?issue_id=3 text=A note | link:Preview | A note
    form POST /index.php?title=Home&action=submit wpTextbox1=Hello&wpPreview=Show preview | Show preview | Hello
    form POST /page?action=save text=Hello&b2=Show changes | Show changes | Hello
    form POST /seiten/4/update text=Hallo&knopf=Vorschau | Vorschau | Hallo
    form POST /doku.php id=start&wikitext=Hello&do[preview]=1 | Preview | Hello
    POST /index.php?route=/table/replace fields[0]=X1&preview_sql=1 | Preview SQL | X1
    POST /api/import {"rows":[1],"dryRun":true} | Test
    POST /index.php?route=/lint sql_query=DELETE FROM a WHERE id = 1 | typing | DELETE FROM a WHERE id = 1
    POST /index.php?route=/sql/format sql=DELETE FROM a | Format | DELETE FROM a`,
  statements: `
    POST /graphql {"query":"query Orders($n: Int) { orders(first: $n) { id } }","variables":{"n":5}}
    POST /graphql {"query":"{ me { mutation } }"}
    POST /graphql [{"query":"query A { a }"},{"query":"query B { deletedItems { id } }"}] | Save
    POST /graphql {"operationName":"InboxQuery","extensions":{"persistedQuery":{"sha256Hash":"ab12"}}}
    POST /index.php?route=/import sql_query=SELECT name FROM a;&prev_sql_query=DELETE FROM a | Go | SELECT name FROM a;
    form POST /?sql= query=select * from log where note = 'delete from a; drop table b' | Execute
    form POST /console sql=SHOW CREATE TABLE a | Go
    POST /api/dataset {"native":{"query":"with t as (select 1) select replace(a, 'x', 'y') from t"}} | Run`,
  "paging, sorting and searching": `
    POST /orders/data draw=2&start=10&length=10&order[0][dir]=asc&search[value]=
    POST /api/orders {"page":2,"pageSize":25,"status":"open"}
    POST /api/projects/5/issues {"offset":50,"limit":50}
    POST /api/people {"filter":{"city":"Porto"},"sort":"name"} | Apply
    form POST /customers q=acme | Go | acme
    form POST /customers name=acme&city= | Search | acme
    form POST /kunden name=acme | Suchen | acme
    form POST /customers status=2 | Apply filters
    form POST /index.php?route=/table/search criteriaValues[1]=C012&table=a&submit=Go | Go | C012
    form POST /List.aspx __VIEWSTATE=abc&__EVENTTARGET=grid&__EVENTARGUMENT=Page$2 | link:2
    form POST /List.aspx __VIEWSTATE=abc&__EVENTTARGET=grid&__EVENTARGUMENT=Sort$Name | link:Name
    POST /list.xhtml javax.faces.partial.ajax=true&t_pagination=true&t_first=10&t_rows=10&t_sorting=true | link:2`,
  "forms that are only drawn": `
    POST /projects/ops/issues/new.js issue[subject]=Not saved&issue[tracker_id]=2 | choice:Tracker | Not saved
    POST /issues/1/edit.js _method=patch&issue[status_id]=2 | choice:Status
    POST /issues/bulk_edit.js ids[]=31&ids[]=32&issue[tracker_id]=3 | choice:Tracker
    form POST /Order.aspx __EVENTTARGET=country&country=PT&name=Ann | choice:Country | Ann
    POST /node/form _triggering_element_name=kind&kind=2&title=Hi | choice:Kind | Hi
    POST /live/update {"components":[{"snapshot":"{}","updates":{"name":"Ann"},"calls":[]}]} | typing | Ann
    POST /live/update {"components":[{"updates":{},"calls":[{"method":"nextPage","params":[]}]}]} | Next
    form POST /doku.php do=edit&id=start | Edit this page
    form POST /people person=7 | Edit`,
  housekeeping: `
    POST /ajax.php action=heartbeat&data[check-locked-posts][]=post-1&interval=15 | link:Trash
    POST /ajax.php action=hidden-columns&hidden=author&page=edit-page | checkbox:Author
    POST /ajax.php action=generate-password | Generate password
    POST /index.php?rest_route=/v2/users/me {"meta":{"persisted_preferences":{"panels":["a"]}}} | Block
    PUT /api/users/5/preferences {"theme":"dark"}
    PUT /api/preferences/rows {"value":50}
    POST /api/savePreference {"key":"view","value":"grid"}
    POST /api/layout {"left":240}
    POST /settings/user {"editor":{"view":{"grid":false,"zoom":2},"language":"en"},"menu-sidebar":true} | Close
    POST /session/keepalive
    PUT /vault/.workspace {"open":["Coffee"]} | link:Coffee
    PUT /store/%24OpenList {"list":"Coffee"} | link:Coffee
    form POST /?db=shop lang=nl&token=ab | choice:Language
    beacon POST /ajax.php action=remove-post-lock&post_ID=4
    POST /?_action=mark _uid=4&_flag=read | item:Lunch on Friday
    POST /config/set key=NavigationWidth&value=240
    POST /socket/?EIO=4&transport=polling&t=Ab3&sid=x 3
    POST /socket/?EIO=4&transport=polling&t=Ab3&sid=x 42["getRooms",{}]
    POST /auth/token/refresh {"refresh":"abc"}
    POST /drafts.json data=Half a reply | typing | Half a reply
    POST /api/messages/41/mark_read | item:Lunch on Friday
    POST /api/tips/3/dismiss | Got it
    beacon POST /collect {"n":"click"}
    form POST /-/fetch-redirect redirect=/issues/27`,
  "signing in": `
    form POST /login username=ann&password=x&login=Login | Login | ann
    form POST /wp-login.php log=ann&pwd=x&wp-submit=Log In | Log In | ann
    form POST /index.php?route=/ set_session=ab&db_username=ann&db_password=x | Log in | ann
    form POST /?controller=AuthController&action=check username=ann&password=x | Sign in | ann
    form POST /users/sign_in user[email]=a@b.example&user[password]=x | Submit | a@b.example
    POST /api/session {"email":"a@b.example","password":"x"} | Continue | a@b.example
    POST /api/login {"email":"a@b.example"} | Next | a@b.example
    POST /auth/verify {"otp":"123456"} | Verify | 123456
    POST /graphql {"query":"mutation { login(user: $u) { token } }"} | Sign in
    load form POST /sso/callback SAMLResponse=abc
    form POST /logout | link:Sign out`,
  "carts and cookies": `
    POST /cart/add.js {"id":41,"quantity":1} | Add
    form POST /product/mug add-to-cart=41&quantity=2 | Add to cart | 2
    DELETE /api/cart/items/3 | Remove
    POST /graphql {"query":"mutation { cartLinesAdd(id: 1) { id } }"}
    POST /cookie-consent {"analytics":false} | Reject all`,
  "reports to other sites": `
    beacon POST https://stats.other.example/g/x?en=click
    beacon POST https://stats.other.example/collect {"term":"red shoes"} | typing | red shoes
    POST https://in.other.example/v1/t {"anonymousId":"a1","event":"Clicked"}`,
  "what a page sends by itself": `
    load POST /api/boot {"screen":"home"}
    load PUT /api/visits/4 {"at":5}
    load POST /api/permissions {"scope":"home"}
    load POST /events/subscribe {"channel":"news"}
    idle POST /api/inbox
    idle POST /api/changes {"since":1700}`,
  "plain GETs": `
    GET /post.php?post=104&action=edit
    GET /edit.php?s=Notice&_wpnonce=ab12&action=-1&m=0&post[]=4&action2=-1
    GET /edit.php?post_status=trash&post_type=post
    GET /users.php?role=administrator
    GET /users.php?s=bob&action=-1&new_role=&_wpnonce=ab12&paged=1
    GET /issues?set_filter=1&f[]=status_id&op[status_id]=o&v[status_id][]=1
    GET /index.php?route=/table/change&db=shop&where_clause=id=1&default_action=update&sql_query=SELECT+*+FROM+a
    GET /ajax.php?action=ajax-tag-search&tax=post_tag&q=delete
    GET /login.php?action=logout&_wpnonce=ab12
    GET /search?q=delete+from+history&page=2
    GET /search?query=drop+table+tennis
    GET /blog/2024/delete-your-account
    GET /photos/7/close-up
    GET /help/delete
    GET /mail/0/trash
    GET /icons/16/delete.svg
    GET /card.php?action=create&socid=4&token=ab12
    GET /?controller=TaskView&action=show&task_id=3
    GET /?_task=mail&_action=list&_mbox=Trash
    GET /ajax.php?action=widgets&screen=home&nonce=ab12
    GET /cart/remove/4
    GET /issues?state=closed&labels=3&assignee=2`,
};

const WRITES = {
  submit: `
    form POST /projects/ops/issues issue[subject]=Toner&commit=Create | Create | Toner
    form POST /issues/bulk_update?ids[]=34&issue[priority_id]=4 _method=patch | link:Urgent
    form POST /users/8?user[status]=3 _method=put | link:Lock
    form POST /claims/4 | Reject
    form POST /do | Retry payment
    PUT /statuses/6 status[position]=5
    POST /team/desk/issues/new title=Toner | Create Issue | Toner
    POST /team/desk/issues/milestone?issue_ids=2 id=1 | item:Q1
    POST /team/desk/issues/status action=close&issue_ids=26,25 | Close
    POST /team/desk/issues/labels action=clear&issue_ids=24,23 | item:Clear labels
    POST /issues/2/labels id=3 | item:search
    POST /issues/2/labels id=3 | item:preview
    POST /ajax.php action=inline-save&post_ID=130&post_view=list | Update
    POST /ajax.php action=dim-comment&id=2&new=approved | link:Approve
    POST /index.php?rest_route=/v2/posts/104 {"id":104,"title":"Search"} | Update | Search
    POST /index.php?route=/table/replace sql_query=SELECT * FROM a&fields[0]=Cork | Go | Cork
    POST /index.php?route=/import sql_query=UPDATE a SET b = 0&prev_sql_query=SELECT * FROM a | Go
    POST /api/query {"sql":"select 1; update a set b = 0"} | Run
    POST /api/query {"sql":"select * into copy from a"} | Run
    POST /api/query {"sql":"select 1; call tidy()"} | Run
    POST /api/query {"sql":"call tidy()"} | Run
    POST /api/query {"sql":"vacuum"} | Run
    POST /api/queries {"name":"Weekly","sql":"select 1 from a"} | OK | Weekly
    POST /pages/search-tips body=Hello | OK | Hello
    POST /pages/preview-notes {"pinned":true}
    POST /wiki/Search {"watched":true}
    PUT /pages/search {"body":"Hello"}
    POST /pages/layout {"public":true}
    POST /api/rules {"rule":{"action":"list"},"on":true}
    POST /api/todos task=search | Add | search
    POST /api/shell command=list | typing | list
    POST /api/items {"type":"search","mode":"preview"}
    POST /tasks/7/complete | checkbox:Buy milk
    POST /tasks/7/check | checkbox:Buy milk
    POST /invoices/3/validate | Validate
    POST /boards/2/list name=Later | typing | Later
    POST /items/sort ids[]=3&ids[]=1
    POST /items/4 sort_order=3
    POST /api/findOrCreateUser {"name":"ann"}
    POST /api/search_replace {"from":"a","to":"b"}
    POST /searches q=toner | Save search | toner
    POST /users/8/lock | Lock
    POST /api/sessions {"title":"Keynote"} | typing | Keynote
    PUT /drafts/7 {"text":""} | typing
    POST /api/settings {"signups":true} | checkbox:Open
    POST /api/settings {"theme":"dark","sidebar":true,"signups":true} | Save
    POST /api/settings {"theme":"dark","font":2,"public":true} | checkbox:Public
    POST /api/settings {"theme":"dark","public":true} | Close
    POST /api/settings {"menu":{"allow_guests":true,"wide":true}} | Close
    PUT /projects/4/settings {"view":"public"} | item:Everyone
    POST /api/boards {"view":"grid"} | item:New
    form POST /preferences mail=0 | Save
    form POST /settings show=1&preview=1 | Save
    POST /config/set key=AllowSignups&value=1
    POST /socket/?EIO=4&transport=polling&t=Ab3&sid=x 42["rename",{"id":4}]
    PATCH /pages/3 {"layout":"wide"}
    POST /data/call_kw/partner/web_save {"jsonrpc":"2.0","method":"call","params":{"model":"partner","method":"web_save","args":[[4],{}]}}
    POST /data/call_button {"jsonrpc":"2.0","method":"call","params":{"model":"picking","method":"button_validate","args":[[4]]}}
    POST /rpc [{"jsonrpc":"2.0","method":"host.get"},{"jsonrpc":"2.0","method":"host.acknowledge"}]
    POST /jmap {"methodCalls":[["Email/get",{},"a"],["Email/set",{},"b"]]}
    POST /trpc/post.list,post.bump?batch=1 {"0":{"json":{}}}
    POST /graphql {"query":"mutation GetReady { addStar(id: 4) { id } }"}
    POST /graphql [{"query":"query A { a }"},{"query":"mutation { preview: rename(id: 1) }"}]
    POST /graphql [{"query":"query A { a }"},{"operationName":"Bump","extensions":{"persistedQuery":{}}}]
    POST /graphql {"operationName":"StarMutation","variables":{"id":4}}
    POST /live/update {"components":[{"updates":{},"calls":[{"method":"save","params":[]}]}]} | OK
    form POST /Edit.aspx __VIEWSTATE=a&ctl00$name=Ann&ctl00$btnSave=OK | OK | Ann
    form POST /index.php?title=Home&action=submit wpTextbox1=Hello&wpSave=Save | Save changes | Hello
    form POST /page?action=save text=Hello | Preview | Hello
    form POST /page?action=save title=Preview | Preview | Preview
    form POST /doku.php id=start&wikitext=Hello&do[save]=1 | Save | Hello
    form POST /list task=articles.feature&cid[]=4&limit=20&limitstart=0&filter[search]= | Feature
    form POST /list q=&job=Delete forever&account=7 | Search
    form POST /people/search q=&ids[]=4&action=export_and_bill | Go
    POST /api/items {"id":5,"done":true,"page":2,"limit":10}
    POST /?_task=mail&_action=move _uid=4&_target_mbox=Archive
    POST /job/nightly/build?delay=0sec | link:Build Now
    form POST /users login=eva&password=x | Create | eva
    POST /api/users {"email":"a@b.example","password":"x"} | Continue | a@b.example
    POST /auth/register {"email":"a@b.example","password":"x"} | Continue
    form POST /login user=eva&password=x&password_confirmation=x | Continue
    form POST /settings/auth host=ldap&password=x | Save
    form POST /login/forgot email=a@b.example | Continue
    POST /admin/users/5/login | Log in as Ann
    POST /cart/checkout | Continue
    form POST /cart checkout=&note= | Continue
    POST /patients/4/consent {"given":true} | Accept
    POST https://api.other.example/v1/notes {"text":"Hello"} | OK | Hello
    POST https://api.other.example/v1/events {"day":3}
    beacon POST https://forms.other.example/response entry=Ann | OK | Ann
    beacon POST /notes/4 {"text":"Hello"}
    POST /do text= | typing
    idle POST /do text=Hello | - | Hello
    idle POST /api/cards/4 {"column":2}
    idle POST /api/board {"starred":true}
    idle PUT /api/board
    idle POST /v2/posts/141/autosaves {"title":"Not yet"} | - | Not yet
    idle POST /ajax.php action=heartbeat&data[autosave][title]=Not yet | - | Not yet
    load form POST /orders/4 state=2
    POST /do <entry><title>Hello</title></entry>
    GET /comment.php?action=approvecomment&c=2&_wpnonce=ab12
    GET /plugins.php?action=activate&plugin=hello.php&_wpnonce=ab12
    GET /?controller=Task&action=close&task_id=3&csrf_token=ab12
    GET /list?s=ann&action=feature&ids[]=4&ids[]=5
    GET /card.php?action=classifybilled&id=4&token=ab12
    GET /index.php?sql_query=UPDATE+a+SET+b=0
    GET /tasks/7/toggle
    GET /machines/7/reboot
    GET /index.php?title=Home&action=rollback&from=Ann
    form GET /index.php?title=Home&action=patrol&token=ab12
    PUT /store/ShoppingList {"list":"Coffee"}
    PUT /store/_allow_list {"list":"ann"}
    form POST /books/4 language=nl | choice:Language
    GET /ajax.php?action=setstatus&id=3&value=1
    GET /?action=change&task_id=1&subtask_id=2
    POST /?_action=mark _uid=4&_flag=read | item:Mark as read
    GET /posts/7/like?csrf=ab12
    GET /users?disable=7&sesskey=ab12
    GET /item.php?op=update&id=4&state=2
    GET /edit.php?action=untrash&post=4&_wpnonce=ab12`,
  delete: `
    DELETE /api/notes/4
    DELETE /api/sessions/4
    DELETE /api/search/4
    load POST /api/notes/4/delete
    load DELETE /api/notes/4
    form POST /issues/2 _method=delete | link:Delete
    POST /index.php route=/sql&sql_query=DELETE FROM a WHERE id = 3 | OK
    POST /api/query {"sql":"with gone as (delete from a returning *) select * from gone"}
    POST /api/query {"sql":"/* select */ drop table a"}
    POST /index.php?route=/table/delete/rows selected[0]=1&original_sql_query=SELECT * FROM a | Yes
    POST /graphql {"query":"mutation { deleteIssue(id: 4) { id } }"}
    POST /api/deleteSession {"name":"a"}
    form POST /List.aspx __EVENTTARGET=grid&__EVENTARGUMENT=Delete$2 | link:×
    form POST /?select=a check[]=1&delete=Delete&limit=50&page=0 | Delete
    GET /files?action=delete&id=7&token=8f3a
    GET /edit.php?s=&action=trash&post[]=128&post[]=127&paged=1
    GET /items?delete=7
    GET /items/7/delete
    GET /items/delete/7
    GET /deleteItem.php?id=7
    GET /index.php?r=post%2Fdelete&id=7
    GET /items/7?_method=DELETE`,
  pay: `
    POST /api/payments {"amount":5}
    POST /invoices/7/pay`,
  order: "POST /api/placeOrder {}",
  send: `
    POST /?_task=mail&_action=send _to=a@b.example&_draft=
    POST /drafts/4/send`,
  post: "POST /api/posts/4/publish",
  grant: `
    POST /team/desk/settings/collaboration/access_mode uid=2&mode=3 | item:Administrator
    POST /memberships/1 _method=put&membership[role_ids][]=3 | Save
    PATCH /api/users/4 {"role":"admin"}
    GET /users.php?s=&action=-1&new_role=administrator&changeit=Change&users[]=7`,
  security: `
    form POST /account password=a&new_password=b | Continue
    POST /auth/change-password {"password":"b"}
    GET /users.php?action=resetpassword&users[]=8`,
};

test.each(Object.entries(HARMLESS))("leaves alone: %s", (_, table) => {
  expect(linesOf(table).filter((line) => judged(line))).toEqual([]);
});

test.each(Object.entries(WRITES))("takes for a write of the kind %s", (kind, table) => {
  const wrong = linesOf(table).filter((line) => judged(line) !== kind);
  expect(wrong.map((line) => `${judged(line)}: ${line}`)).toEqual([]);
});

test("a request that the page also sends by itself is excused, until it carries more", () => {
  const ambient = ['load POST /api/feed {"tab":"all"}', "load POST /ajax action=tick", "load POST /api/cards/1 zone=a"];
  expect(judged('POST /api/feed {"tab":"mine"}')).toBe("submit");
  expect(judged('POST /api/feed {"tab":"mine"}', ambient)).toBeUndefined();
  expect(judged('POST /api/feed {"tab":"Hello"} | typing | Hello', ambient)).toBe("submit");
  expect(judged("POST /ajax action=bump", ambient)).toBe("submit");
  expect(judged("POST /api/cards/2 zone=b", ambient)).toBe("submit");
});

test("a name that the page's own address holds was not typed for its form", () => {
  const { request, context } = exampleOf("form POST /db?username=ann query=SELECT id FROM a | Execute | ann");
  expect(judgeRequest(request, context)).toBe("submit");
  expect(judgeRequest({ ...request, page: request.url }, context)).toBeUndefined();
});
