# SPDX-License-Identifier: MIT

## Везде

web-back = Назад
web-close = Закрыть
web-menu = Меню
web-done = Готово
web-mute = Без звука
web-less = Меньше: { $what }
web-more = Больше: { $what }
web-title-your-turn = ● Ваш ход · Морской бой
web-cannot-save = Браузер сейчас не даёт сохранять. Играть можно, но если закрыть страницу, партия пропадёт.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = Сохранённые настройки не читаются, поэтому включены обычные.
web-cannot-load = Эта часть игры не загрузилась. Проверьте связь и попробуйте ещё раз.

## Меню

web-play-computer = Играть с компьютером
web-first-game = Малое море
web-play-online = По сети
web-how-to-play = Как играть
web-players-about = У каждого игрока свой уровень, свои правила и своя статистика.
web-pass-device = Из рук в руки
web-table-mode = Игра на столе

## Настройки

web-theme = Оформление
web-theme-navy = Флот
web-theme-chart = Старая карта
web-speed-about = Любой выстрел можно пропустить касанием.
web-show-hand = Рука-подсказка
web-language-about = Кнопка в углу переключает два последних языка.
web-allow-online-about = Если выключить, игра не свяжется ни с одним сервером.

## Свои правила

web-drawn = Рисовать лодки самим
web-square = Квадратное море
web-volley = Несколько выстрелов
web-volley-size = Выстрелов за ход
web-use-rules = Играть по этим правилам

## Как играть

web-help-rules = Правила: { $rules }
web-help-hide = Спрячьте корабли
web-help-place = Коснитесь моря или перетащите на него корабль. Коснитесь корабля ещё раз, чтобы повернуть, или бросьте кубик — он расставит всё сам.
web-help-draw = Коснитесь одного конца лодки, потом другого — или проведите от края до края.
web-help-contact = Следите за соседями
web-help-fire = Цельтесь и стреляйте
web-help-aim = Коснитесь клетки в море соперника, чтобы прицелиться. Коснитесь её ещё раз или нажмите «Огонь!».
web-help-aim-finely = Коснитесь клетки в море соперника и поправьте прицел стрелками. Потом нажмите «Огонь!».
web-help-salvo = Отметьте по клетке на каждый выстрел и нажмите «Огонь!». Чтобы снять отметку, коснитесь её.
web-help-answers = Мимо или в цель
web-help-splash = Всплеск — это промах, огонь — попадание.
web-help-sink = Подбейте все клетки — и корабль утонет
web-help-win = Победа
web-help-win-about = Побеждает тот, кто первым потопит весь чужой флот.
web-help-keys = С клавиатуры
web-help-keys-about = Tab переходит между морями и кнопками, стрелки — по клеткам. Enter или пробел ставит корабль, целится и стреляет. R поворачивает корабль, F стреляет, Escape пропускает выстрел. S, B и T берут сонар, бомбу и торпеду, а R поворачивает и её.

## Сохранения и статистика

web-saved-games = Сохранённые партии
web-export-game = Сохранить в файл: { $game }
web-delete-game = Удалить: { $game }
web-import = Открыть из файла
web-earlier-games = Прежние партии
web-another-device = Переезд на другое устройство
web-android-app = Скачать приложение для Android
web-export-about = Файл партии открывается и в терминале. В нём записаны оба флота, поэтому партия, выгруженная до конца игры, получает пометку.

## Расстановка

web-placing = Расстановка
web-place-fleet = Расставьте флот
web-berth = { $ship }, { cells }, осталось поставить: { $left }
web-boats-drawn = { $drawn } из { $all }
web-rotate = Поворот
web-undo = Отменить
web-clear = Убрать
web-random = Случайно
web-ready = Готово

## Передача хода

web-take-over = Это я

## Бой

web-battle = Бой
web-ships-of = Корабли: { $name }
web-ship-afloat = { $ship }, { cells }, на плаву
web-ship-hit = { $ship }, { cells }, попаданий: { $hits }
web-ship-sunk = { $ship }, { cells }, на дне
web-cell-last = последний выстрел
web-cell-aimed = под прицелом
web-cell-best = лучший выстрел
web-cell-echo = сонар услышал корабль где-то здесь
web-cell-covered = под ударом
web-weapon = { $weapon }, осталось: { $count }
web-stock = Осталось оружие: { $stock }.
web-nudge = Прицел { $heading }
web-fire = Огонь!
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Подсказка

## Конец партии

web-shots = Выстрелы
web-hits = Попадания
web-accuracy = Точность
web-ships-left = Уцелело кораблей
web-series = Счёт по партиям
web-play-again = Ещё раз

## Разбор

web-whose-shots = Чьи выстрелы
web-odds-map = Шансы перед выстрелом
web-earlier-shot = Предыдущий выстрел
web-later-shot = Следующий выстрел
web-step-answer = { $step } Итог: { $answer }.

## По сети

web-any-name = Любой морской зверь
web-server = Игровой сервер
web-server-about = У этой копии игры нет своего сервера. Укажите его адрес или вставьте приглашение ниже.
web-new-game = Новая партия
web-clock = Часы
web-quick-match-about = Быстрая игра найдёт того, кто выбрал те же правила. Незнакомые не увидят вашего имени.
web-have-invitation = Меня пригласили
web-code-or-link = Код или ссылка
web-join = Войти
web-invitation-link = Ссылка для игры
web-watching-link = Ссылка для зрителей
web-watchers = Позвать зрителей
web-who-are-you = Как вас зовут?
web-keep-name = Назваться так
web-qr-code = Ссылка в виде QR-кода
web-copy = Скопировать: { $what }
web-copied = Скопировано.
web-insecure-server = Страница открыта по HTTPS, и браузер пускает её только на серверы с HTTPS. Откройте адрес самого сервера.

## Between games

web-share = Поделиться
web-copy-text = Копировать
web-link-to-send = Ссылка для друга
web-text-to-share = Текст для друзей
web-send-result = Отправить итог
web-open-link = Открыть
web-calendar = Календарь
web-earlier-month = Предыдущий месяц
web-later-month = Следующий месяц
web-play-day = В атаку
web-look-again = Посмотреть партию
web-map = Карта
web-cell-shunned = корабля здесь нет
web-cell-noted = показывает причину

## Tournaments

web-organise = Провести турнир
web-organise-about = Для класса или праздника: от 3 до 256 игроков входят по коду, и никто не выбывает. На этом экране будет таблица.
web-rounds = Туров
web-open-tournament = Открыть турнир
web-join-at = Чтобы войти, наведите камеру или введите код в разделе «По сети» на { $address }
web-round-games = Партии тура
web-download-results = Скачать результаты
web-change-player = Изменить: { $name }
web-rename = Переименовать
web-hand-over = Передать место
web-hand-over-to = Новое устройство вошло как
web-hand-over-about = Если телефон разрядился, игрок входит заново с другого, а вы отдаёте этому новичку прежнее место с результатами.
web-remove-entrant = Убрать из турнира
web-remove-entrant-question = Убрать «{ $name }» из турнира?
web-podium = Пьедестал
