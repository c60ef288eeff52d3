<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Морской бой</string>
  <string name="not_saved">Файл не сохранился. Попробуйте ещё раз.</string>
  <string name="not_opened">Файл не открылся. Попробуйте ещё раз.</string>
</resources>
