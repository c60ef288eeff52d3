# SPDX-License-Identifier: MIT
# Opens the system's picker for the page's <input type=file>. All of it runs on the main thread.

.class final Lapp/seabattle/FileChooser;
.super Landroid/webkit/WebChromeClient;

.field static final REQUEST:I = 0x1

.field private final activity:Landroid/app/Activity;
# Null unless the page is waiting. It must be answered exactly once, or the page can never ask again.
.field private callback:Landroid/webkit/ValueCallback;

.method constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebChromeClient;-><init>()V
    iput-object p1, p0, Lapp/seabattle/FileChooser;->activity:Landroid/app/Activity;
    return-void
.end method

.method public onShowFileChooser(Landroid/webkit/WebView;Landroid/webkit/ValueCallback;Landroid/webkit/WebChromeClient$FileChooserParams;)Z
    .locals 3
    invoke-virtual {p0}, Lapp/seabattle/FileChooser;->cancel()V
    iput-object p2, p0, Lapp/seabattle/FileChooser;->callback:Landroid/webkit/ValueCallback;

    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.GET_CONTENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    # Whatever the page accepts, because a file that came through a messenger has often lost its type.
    const-string v1, "*/*"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;

    iget-object v2, p0, Lapp/seabattle/FileChooser;->activity:Landroid/app/Activity;
    sget v1, Lapp/seabattle/FileChooser;->REQUEST:I
    :try_start
    invoke-virtual {v2, v0, v1}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :try_end
    .catch Ljava/lang/RuntimeException; {:try_start .. :try_end} :no_picker
    :done
    const/4 v0, 0x1
    return v0

    :no_picker
    invoke-virtual {p0}, Lapp/seabattle/FileChooser;->cancel()V
    const-string v1, "not_opened"
    invoke-static {v2, v1}, Lapp/seabattle/Notice;->show(Landroid/app/Activity;Ljava/lang/String;)V
    goto :done
.end method

# The address is null if the player chose nothing.
.method picked(Landroid/net/Uri;)V
    .locals 2
    if-nez p1, :chosen
    invoke-virtual {p0}, Lapp/seabattle/FileChooser;->cancel()V
    return-void

    :chosen
    iget-object v0, p0, Lapp/seabattle/FileChooser;->callback:Landroid/webkit/ValueCallback;
    if-eqz v0, :page_gone
    filled-new-array {p1}, [Landroid/net/Uri;
    move-result-object v1
    invoke-direct {p0, v1}, Lapp/seabattle/FileChooser;->answer([Landroid/net/Uri;)V
    return-void

    # Android ended the page that asked while the picker was open.
    :page_gone
    iget-object v0, p0, Lapp/seabattle/FileChooser;->activity:Landroid/app/Activity;
    const-string v1, "not_opened"
    invoke-static {v0, v1}, Lapp/seabattle/Notice;->show(Landroid/app/Activity;Ljava/lang/String;)V
    return-void
.end method

.method cancel()V
    .locals 1
    const/4 v0, 0x0
    invoke-direct {p0, v0}, Lapp/seabattle/FileChooser;->answer([Landroid/net/Uri;)V
    return-void
.end method

.method private answer([Landroid/net/Uri;)V
    .locals 2
    iget-object v0, p0, Lapp/seabattle/FileChooser;->callback:Landroid/webkit/ValueCallback;
    if-eqz v0, :done
    const/4 v1, 0x0
    iput-object v1, p0, Lapp/seabattle/FileChooser;->callback:Landroid/webkit/ValueCallback;
    invoke-interface {v0, p1}, Landroid/webkit/ValueCallback;->onReceiveValue(Ljava/lang/Object;)V
    :done
    return-void
.end method
