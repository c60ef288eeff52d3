# SPDX-License-Identifier: MIT
# The page's window.androidFiles. It holds a text while the player chooses a place for it.

.class public final Lapp/seabattle/FileSaver;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field static final REQUEST:I = 0x2
.field private static final MAX_CHARACTERS:I = 0x1000000

.field private final activity:Landroid/app/Activity;
.field private volatile name:Ljava/lang/String;
# Null unless a picker is open. It is too big for the activity's saved state, so a restart loses it.
.field private volatile text:Ljava/lang/String;

.method constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lapp/seabattle/FileSaver;->activity:Landroid/app/Activity;
    return-void
.end method

# share(text) opens the system's share sheet, which a WebView lacks. Like save, it runs on a thread of the WebView's.
.method public share(Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation

    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.SEND"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "text/plain"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TEXT"
    invoke-virtual {v0, v1, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    # The chooser is the system's own, so it opens even if no app takes text.
    const/4 v1, 0x0
    invoke-static {v0, v1}, Landroid/content/Intent;->createChooser(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;
    move-result-object v0
    iget-object v1, p0, Lapp/seabattle/FileSaver;->activity:Landroid/app/Activity;
    invoke-virtual {v1, v0}, Landroid/app/Activity;->startActivity(Landroid/content/Intent;)V
    return-void
.end method

# save(name, text) writes a file.
.method public save(Ljava/lang/String;Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation

    # A double tap opens one picker.
    iget-object v0, p0, Lapp/seabattle/FileSaver;->text:Ljava/lang/String;
    if-nez v0, :done

    if-eqz p2, :refused
    invoke-virtual {p2}, Ljava/lang/String;->length()I
    move-result v0
    sget v1, Lapp/seabattle/FileSaver;->MAX_CHARACTERS:I
    if-gt v0, v1, :refused

    iput-object p1, p0, Lapp/seabattle/FileSaver;->name:Ljava/lang/String;
    iput-object p2, p0, Lapp/seabattle/FileSaver;->text:Ljava/lang/String;
    iget-object v0, p0, Lapp/seabattle/FileSaver;->activity:Landroid/app/Activity;
    invoke-virtual {v0, p0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    :done
    return-void

    :refused
    invoke-direct {p0}, Lapp/seabattle/FileSaver;->fail()V
    return-void
.end method

# Opens the picker, on the main thread.
.method public run()V
    .locals 3
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.CREATE_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    iget-object v2, p0, Lapp/seabattle/FileSaver;->name:Ljava/lang/String;
    const-string v1, ".csv"
    invoke-virtual {v2, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v2
    const-string v1, "application/json"
    if-eqz v2, :typed
    const-string v1, "text/csv"
    :typed
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TITLE"
    iget-object v2, p0, Lapp/seabattle/FileSaver;->name:Ljava/lang/String;
    invoke-virtual {v0, v1, v2}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;

    iget-object v2, p0, Lapp/seabattle/FileSaver;->activity:Landroid/app/Activity;
    sget v1, Lapp/seabattle/FileSaver;->REQUEST:I
    :try_start
    invoke-virtual {v2, v0, v1}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :try_end
    .catch Ljava/lang/RuntimeException; {:try_start .. :try_end} :no_picker
    return-void

    :no_picker
    invoke-direct {p0}, Lapp/seabattle/FileSaver;->fail()V
    return-void
.end method

# The address is null if the player chose nothing.
.method picked(Landroid/net/Uri;)V
    .locals 3
    iget-object v0, p0, Lapp/seabattle/FileSaver;->text:Ljava/lang/String;
    const/4 v1, 0x0
    iput-object v1, p0, Lapp/seabattle/FileSaver;->text:Ljava/lang/String;
    if-eqz p1, :done
    if-eqz v0, :lost

    iget-object v2, p0, Lapp/seabattle/FileSaver;->activity:Landroid/app/Activity;
    new-instance v1, Lapp/seabattle/TextWriter;
    invoke-direct {v1, v2, p1, v0}, Lapp/seabattle/TextWriter;-><init>(Landroid/app/Activity;Landroid/net/Uri;Ljava/lang/String;)V
    new-instance v0, Ljava/lang/Thread;
    invoke-direct {v0, v1}, Ljava/lang/Thread;-><init>(Ljava/lang/Runnable;)V
    invoke-virtual {v0}, Ljava/lang/Thread;->start()V
    :done
    return-void

    # The file is left as it is, since it may be an older one that the player chose to replace.
    :lost
    invoke-direct {p0}, Lapp/seabattle/FileSaver;->fail()V
    return-void
.end method

.method private fail()V
    .locals 2
    const/4 v0, 0x0
    iput-object v0, p0, Lapp/seabattle/FileSaver;->text:Ljava/lang/String;
    iget-object v0, p0, Lapp/seabattle/FileSaver;->activity:Landroid/app/Activity;
    const-string v1, "not_saved"
    invoke-static {v0, v1}, Lapp/seabattle/Notice;->show(Landroid/app/Activity;Ljava/lang/String;)V
    return-void
.end method
