## The page: when it cannot start

page-problem-unloaded = A part of this page did not load. The connection may be down, a filter may block it, or the page has been updated.
page-problem-unfit = This browser cannot run the page. It needs Safari 16.4, Firefox 121, Chrome 111 or newer, with WebAssembly switched on.
page-reload = Load again
