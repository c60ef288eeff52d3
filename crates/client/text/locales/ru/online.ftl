# SPDX-License-Identifier: MIT

## Finding a game

online-connecting = Подключаемся…
online-reconnecting = Нет связи. Подключаемся снова… Ваше место сохранено.
online-reconnecting-unseated = Нет связи. Подключаемся снова…
online-resigning = Нет связи. Сообщим, что вы сдались, позже.
online-watching = Вы зритель.
online-awaiting-players = Игра начнётся, когда придёт второй игрок…
online-you-are = Вы — { $name }.
online-inviting = Отправьте другу ссылку или продиктуйте код.
online-seeking = Ждём второго игрока…
online-local-link = Эта ссылка откроется только на этом компьютере. Для домашней сети нужен сервер с --lan, для другого города — туннель.
online-no-clock = Без часов
online-clock-seconds = { $count } с на ход
online-clock-minutes = { $count } мин на ход
online-clock-hours = { $count ->
    [one] { $count } час на ход
    [few] { $count } часа на ход
   *[many] { $count } часов на ход
}
online-hours-left = { $hours } ч { $minutes } мин

## The other player

online-present = { $name } в игре
online-away = { $name } не в сети. Игра подождёт.
online-away-on-clock = { $name } не в сети. Часы идут.
online-left = { $name } больше не в игре.
online-rematch-offered = Ждём, что ответит { $name }…
online-rematch-invited = { $name } предлагает сыграть ещё раз.

online-progress-inviting = Ждём друга
online-progress-your-move = Ваш ход
online-progress-their-move = Ход соперника
online-progress-won = Победа
online-progress-lost = Поражение

## Phrases

online-phrase-hello = Привет!
online-phrase-good-luck = Удачи!
online-phrase-nice-shot = Меткий выстрел!
online-phrase-oops = Ой!
online-phrase-one-moment = Минутку…
online-phrase-good-game = Отличная игра!
online-phrase-thanks = Спасибо!
online-phrase-bye = Пока!

## Generated names: every animal is masculine, so that any adjective agrees with it

online-generated-name = { $adjective } { $animal }
online-adjective-0 = Храбрый
online-adjective-1 = Быстрый
online-adjective-2 = Весёлый
online-adjective-3 = Умный
online-adjective-4 = Могучий
online-adjective-5 = Добрый
online-adjective-6 = Ловкий
online-adjective-7 = Везучий
online-adjective-8 = Спокойный
online-adjective-9 = Любопытный
online-adjective-10 = Золотой
online-adjective-11 = Полярный
online-animal-0 = Кит
online-animal-1 = Дельфин
online-animal-2 = Краб
online-animal-3 = Морж
online-animal-4 = Осьминог
online-animal-5 = Пингвин
online-animal-6 = Тюлень
online-animal-7 = Альбатрос
online-animal-8 = Нарвал
online-animal-9 = Омар
online-animal-10 = Пеликан
online-animal-11 = Кальмар

## What can go wrong

online-link-not-an-address = Адрес сервера выглядит так: https://sea.example или 192.168.1.5:8080.
online-link-not-a-code = В коде 8 цифр, в коде турнира — 9, а в коде для зрителей — 12. Проверьте код или ссылку.
online-link-no-server = По одному коду сервер не найти. Введите ссылку целиком.
online-unreachable = Сервер не отвечает. Проверьте адрес и подключение к сети.
online-garbled = По этому адресу не сервер «Морского боя» или сервер другой версии.
online-dishonest = Нечестная игра: сервер сообщил то, чего не может быть.
online-malformed = Сервер не смог прочитать сообщение ({ $detail }).
online-too-large = Сообщение оказалось слишком большим для сервера.
online-old-client = Сервер новее этой игры. Обновите игру или перезагрузите страницу.
online-old-server = Сервер старее этой игры: его нужно обновить.
online-unknown-code = Игры с таким кодом нет. Проверьте цифры или попросите новое приглашение.
online-seats-taken = В этой игре уже двое игроков.
online-too-many-watchers = В этой игре не осталось мест для зрителей.
online-only-watching = В этой игре вы зритель.
online-not-now = Сейчас этого сделать нельзя.
online-gone = Эту игру отменили, или срок её хранения истёк.
online-replaced = Эта игра открыта в слишком многих окнах.
online-too-many-games = Из вашей сети создано слишком много игр. Попробуйте через несколько минут.
online-too-many-guesses = Из вашей сети ввели слишком много неверных кодов. Попробуйте через несколько минут.
online-server-full = Сейчас на сервере нет мест. Пожалуйста, попробуйте через несколько минут.
online-too-fast = Пожалуйста, не так быстро.
online-store-failed = Сервер пока не может сохранить ход. Ничего не пропало, пробуем снова…
