# SPDX-License-Identifier: MIT

start-failed = Гра не запустилася. Перезавантажте сторінку або оновіть браузер.
start-old-browser = Цей браузер надто старий. Для гри потрібні щонайменше iOS чи Safari 16, Chrome 105 або Firefox 121.
start-old-web-view = Гра не запустилася. Оновіть «Android System WebView» і Chrome у магазині застосунків.
start-no-script = Для гри потрібен JavaScript.
start-description = Морський бій із комп’ютером або другом, без реєстрації та стеження.
