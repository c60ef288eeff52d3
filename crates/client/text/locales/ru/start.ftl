# SPDX-License-Identifier: MIT

start-failed = Игра не запустилась. Обновите страницу или браузер.
start-old-browser = Этот браузер слишком старый. Для игры нужен как минимум iOS или Safari 16, Chrome 105 или Firefox 121.
start-old-web-view = Игра не запустилась. Обновите «Android System WebView» и Chrome в магазине приложений.
start-no-script = Для игры нужен JavaScript.
start-description = Морской бой с компьютером или другом, без регистрации и слежки.
