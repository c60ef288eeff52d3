<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Batalla naval</string>
  <string name="not_saved">No se pudo guardar el archivo. Inténtalo de nuevo.</string>
  <string name="not_opened">No se pudo abrir el archivo. Inténtalo de nuevo.</string>
</resources>
