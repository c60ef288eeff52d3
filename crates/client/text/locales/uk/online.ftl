# SPDX-License-Identifier: MIT

online-connecting = З’єднуємося…
online-reconnecting = Немає зв’язку. З’єднуємося знову… Ваше місце збережено.
online-reconnecting-unseated = Немає зв’язку. З’єднуємося знову…
online-resigning = Немає зв’язку. Пізніше повідомимо, що ви здалися.
online-watching = Ви глядач.
online-awaiting-players = Гра почнеться, щойно прийде другий гравець…
online-you-are = Ви — { $name }.
online-inviting = Надішліть другові посилання або продиктуйте код.
online-seeking = Чекаємо на другого гравця…
online-local-link = Це посилання відкриється лише на цьому комп’ютері. Для домашньої мережі запустіть сервер із --lan, для іншого міста — через тунель.
online-no-clock = Без ліміту
online-clock-seconds = { $count } с на хід
online-clock-minutes = { $count } хв на хід
online-clock-hours = { $count ->
    [one] { $count } година на хід
    [few] { $count } години на хід
   *[many] { $count } годин на хід
}
online-hours-left = { $hours } год { $minutes } хв

online-present = { $name } у грі
online-away = { $name } не на зв’язку. Гра зачекає.
online-away-on-clock = { $name } не на зв’язку. Час спливає.
online-left = { $name } більше не у грі.
online-rematch-offered = Чекаємо, чи погодиться { $name }…
online-rematch-invited = { $name } хоче зіграти ще раз.

online-progress-inviting = Чекаємо на друга
online-progress-your-move = Ваш хід
online-progress-their-move = Хід суперника
online-progress-won = Перемога
online-progress-lost = Поразка

online-phrase-hello = Привіт!
online-phrase-good-luck = Хай щастить!
online-phrase-nice-shot = Влучний постріл!
online-phrase-oops = Ой!
online-phrase-one-moment = Хвилинку…
online-phrase-good-game = Чудова гра!
online-phrase-thanks = Дякую!
online-phrase-bye = Бувай!

# Every animal is masculine, so that any adjective agrees with it.
online-generated-name = { $adjective } { $animal }
online-adjective-0 = Хоробрий
online-adjective-1 = Прудкий
online-adjective-2 = Веселий
online-adjective-3 = Мудрий
online-adjective-4 = Могутній
online-adjective-5 = Лагідний
online-adjective-6 = Спритний
online-adjective-7 = Щасливий
online-adjective-8 = Спокійний
online-adjective-9 = Допитливий
online-adjective-10 = Золотий
online-adjective-11 = Полярний
online-animal-0 = Кит
online-animal-1 = Дельфін
online-animal-2 = Краб
online-animal-3 = Морж
online-animal-4 = Восьминіг
online-animal-5 = Пінгвін
online-animal-6 = Тюлень
online-animal-7 = Альбатрос
online-animal-8 = Нарвал
online-animal-9 = Омар
online-animal-10 = Пелікан
online-animal-11 = Кальмар

online-link-not-an-address = Адреса сервера має такий вигляд: https://sea.example або 192.168.1.5:8080.
online-link-not-a-code = Код має 8 цифр, код турніру — 9, а код для глядачів — 12. Перевірте код або посилання.
online-link-no-server = За самим кодом сервера не знайти. Введіть повне посилання.
online-unreachable = Сервер не відповідає. Перевірте адресу та з’єднання.
online-garbled = Це не сервер «Морського бою», або ж у нього інша версія.
online-dishonest = Нечесна гра: сервер повідомив те, чого не може бути.
online-malformed = Сервер не зміг прочитати повідомлення ({ $detail }).
online-too-large = Повідомлення завелике для сервера.
online-old-client = Сервер новіший за цю гру. Оновіть гру або перезавантажте сторінку.
online-old-server = Сервер старіший за цю гру, його треба оновити.
online-unknown-code = Гри з таким кодом немає. Перевірте цифри або попросіть нове запрошення.
online-seats-taken = У цій грі вже є двоє гравців.
online-too-many-watchers = У цій грі більше немає місць для глядачів.
online-only-watching = У цій грі ви глядач, а не гравець.
online-not-now = Зараз цього зробити не можна.
online-gone = Цю гру скасовано, або її термін минув.
online-replaced = Цю гру відкрито в надто багатьох вікнах.
online-too-many-games = З вашої мережі створено забагато ігор. Спробуйте за кілька хвилин.
online-too-many-guesses = З вашої мережі надійшло забагато хибних кодів. Спробуйте за кілька хвилин.
online-server-full = Зараз на сервері немає місць. Будь ласка, спробуйте за кілька хвилин.
online-too-fast = Не так швидко, будь ласка.
online-store-failed = Сервер поки не може зберегти гру. Нічого не втрачено, пробуємо знову…
