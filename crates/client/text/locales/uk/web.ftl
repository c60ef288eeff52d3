# SPDX-License-Identifier: MIT

web-back = Назад
web-close = Закрити
web-menu = Меню
web-done = Готово
web-mute = Без звуку
web-less = Менше: { $what }
web-more = Більше: { $what }
web-title-your-turn = ● Ваш хід · Морський бій
web-cannot-save = Браузер зараз не може нічого зберегти. Грати можна, але якщо закрити сторінку, партія зникне.
unsaved = { web-cannot-save }
seat-unsaved = { web-cannot-save }
statistics-unsaved = { web-cannot-save }
players-unsaved = { web-cannot-save }
web-damaged-settings = Збережені параметри не вдалося прочитати, тож діють звичайні.
web-cannot-load = Ця частина гри не завантажилася. Перевірте з’єднання і спробуйте ще раз.

web-play-computer = Грати з комп’ютером
web-first-game = Мале море
web-play-online = Гра онлайн
web-how-to-play = Як грати
web-players-about = Кожен гравець має свій рівень, свої правила і свою статистику.
web-pass-device = З рук у руки
web-table-mode = Гра на столі

web-theme = Вигляд
web-theme-navy = Флот
web-theme-chart = Стара мапа
web-speed-about = Будь-який постріл можна пропустити дотиком.
web-show-hand = Рука-підказка
web-language-about = Кнопка в кутку перемикає дві останні мови.
web-allow-online-about = Якщо вимкнути, гра не з’єднуватиметься із серверами.

web-drawn = Малювати свої човни
web-square = Квадратне море
web-volley = Кілька пострілів
web-volley-size = Пострілів за хід
web-use-rules = Грати за цими правилами

web-help-rules = Правила: { $rules }
web-help-hide = Сховайте кораблі
web-help-place = Торкніться моря або перетягніть на нього корабель. Торкніться корабля ще раз, щоб повернути, або киньте кубик — він розставить усі.
web-help-draw = Торкніться одного кінця човна, потім другого або проведіть від кінця до кінця.
web-help-contact = Зважайте на сусідів
web-help-fire = Цільтеся і стріляйте
web-help-aim = Торкніться клітинки в морі суперника, щоб прицілитися. Торкніться ще раз або натисніть «Вогонь!».
web-help-aim-finely = Торкніться клітинки в морі суперника й уточніть приціл стрілками. Тоді натисніть «Вогонь!».
web-help-salvo = Позначте клітинку для кожного пострілу й натисніть «Вогонь!». Щоб зняти позначку, торкніться її.
web-help-answers = Мимо чи в ціль
web-help-splash = Бризки — це мимо, а полум’я — влучання.
web-help-sink = Підбийте всі палуби — і корабель потоне
web-help-win = Перемога
web-help-win-about = Перемагає той, хто першим потопить увесь флот суперника.
web-help-keys = З клавіатури
web-help-keys-about = Tab перемикає моря й кнопки, а стрілки ведуть по клітинках. Enter або пробіл ставить корабель, наводить приціл і стріляє. R повертає корабель, F стріляє, Escape пропускає постріл. S, B і T беруть сонар, бомбу й торпеду; її теж повертає R.

web-saved-games = Збережені партії
web-export-game = Експортувати: { $game }
web-delete-game = Видалити: { $game }
web-import = Імпорт партії
web-earlier-games = Давніші партії
web-another-device = Переїзд на інший пристрій
web-android-app = Застосунок для Android
web-export-about = Експортована партія відкривається і в терміналі. У файлі є обидва флоти, тож недограну партію буде позначено як зіграну з допомогою.

web-placing = Розстановка
web-place-fleet = Розставте флот
web-berth = { $ship }, { cells }, лишилося поставити: { $left }
web-boats-drawn = { $drawn } з { $all }
web-rotate = Поворот
web-undo = Вернути
web-clear = Стерти
web-random = Навмання
web-ready = Готово

web-take-over = Це я

web-battle = Бій
web-ships-of = Кораблі: { $name }
web-ship-afloat = { $ship }, { cells }, на плаву
web-ship-hit = { $ship }, { cells }, влучань: { $hits }
web-ship-sunk = { $ship }, { cells }, потоплено
web-cell-last = останній постріл
web-cell-aimed = під прицілом
web-cell-best = найкращий постріл
web-cell-echo = сонар почув корабель десь поруч
web-cell-covered = у зоні дії зброї
web-weapon = { $weapon }, лишилося: { $count }
web-stock = Запас зброї: { $stock }.
web-nudge = Приціл { $heading }
web-fire = Вогонь!
web-shot-told = { $name }, { $cell }: { $answer }.
web-hint = Підказка

web-shots = Постріли
web-hits = Влучання
web-accuracy = Влучність
web-ships-left = Уціліло кораблів
web-series = Виграно партій
web-play-again = Ще раз

web-whose-shots = Чиї постріли
web-odds-map = Шанси перед пострілом
web-earlier-shot = Попередній постріл
web-later-shot = Наступний постріл
web-step-answer = { $step } Результат: { $answer }.

web-any-name = Морське звірятко
web-server = Сервер гри
web-server-about = Ця копія гри не має власного сервера. Вкажіть адресу сервера або вставте запрошення нижче.
web-new-game = Нова партія
web-clock = Час
web-quick-match-about = Швидка гра знайде того, хто вибрав такі самі правила. Незнайомці не побачать вашого імені.
web-have-invitation = Маю запрошення
web-code-or-link = Код чи посилання
web-join = Увійти
web-invitation-link = Посилання на гру
web-watching-link = Посилання глядачам
web-watchers = Гукнути глядачів
web-who-are-you = Як вас звати?
web-keep-name = Узяти це ім’я
web-qr-code = Посилання як QR-код
web-copy = Копіювати: { $what }
web-copied = Скопійовано.
web-insecure-server = Сторінку відкрито через HTTPS, тож браузер пускає її лише на сервери з HTTPS. Відкрийте адресу самого сервера.

web-share = Поділитися
web-copy-text = Копіювати
web-link-to-send = Посилання другові
web-text-to-share = Текст для друзів
web-send-result = Надіслати
web-open-link = Відкрити
web-calendar = Календар
web-earlier-month = Попередній місяць
web-later-month = Наступний місяць
web-play-day = В атаку
web-look-again = Оглянути партію
web-map = Мапа
web-cell-shunned = тут корабля немає
web-cell-noted = показує причину

web-organise = Провести турнір
web-organise-about = Для класу чи свята: від 3 до 256 гравців долучаються за кодом, і ніхто не вибуває. На цьому екрані буде таблиця.
web-rounds = Турів
web-open-tournament = Відкрити турнір
web-join-at = Щоб долучитися, наведіть камеру або введіть код у розділі «Гра онлайн» на { $address }
web-round-games = Партії цього туру
web-download-results = Зберегти результати
web-change-player = Змінити: { $name }
web-rename = Змінити ім’я
web-hand-over = Передати місце
web-hand-over-to = Новий пристрій долучився як
web-hand-over-about = Якщо телефон розрядився, гравець заходить знову з іншого, а ви віддаєте цьому новачкові старе місце з результатами.
web-remove-entrant = Вилучити з турніру
web-remove-entrant-question = Вилучити гравця «{ $name }» з турніру?
web-podium = П’єдестал
