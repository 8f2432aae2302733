/* Makes "run" start the program on crsim when no target is connected.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cli/cli-cmds.h"
#include "gdbsupport/filestuff.h"
#include "gdbsupport/scope-exit.h"
#include "inferior.h"
#include "infrun.h"
#include "target.h"
#include "top.h"

#include <fcntl.h>

/* In infrun.c.  */
extern bool start_remote_for_run;

/* Where crsim finds its end of the connection.  */
constexpr int protocol_descriptor = 3;

static std::string crsim_options;

/* Return TEXT as one word for the shell.  */

static std::string
shell_word (const std::string &text)
{
  std::string word = "'";

  for (char c : text)
    word += c == '\'' ? std::string ("'\\''") : std::string (1, c);
  return word + "'";
}

/* This target only starts crsim, and the remote target does the rest.  It
   stays on top of that, so that "run" can start afresh at any time.  */

class crsim_target final : public target_ops
{
public:
  const target_info &info () const override
  {
    static const target_info description
	= { "crsim", N_ ("crsim"), N_ ("Run programs on crsim.") };
    return description;
  }

  strata stratum () const override { return arch_stratum; }

  bool can_create_inferior () override { return true; }

  void create_inferior (const char *, const std::string &, char **, int)
      override;

  void attach (const char *, int) override
  {
    error (
	_ ("There are no processes here; use \"run\" or \"target remote\"."));
  }

  /* With nothing running there is no target beneath to ask.  */
  bool can_async_p () override { return true; }

  bool supports_non_stop () override { return false; }
};

void
crsim_target::create_inferior (const char *program, const std::string &args,
			       char **, int)
{
  if (program == nullptr)
    error (_ ("No executable file specified."));

  /* Lend the program our standard streams, as a native one would have.  */
  int streams[3];
  for (int stream = 0; stream < 3; stream++)
    mark_fd_no_cloexec (streams[stream]
			= fcntl (stream, F_DUPFD, protocol_descriptor + 1));
  SCOPE_EXIT
  {
    for (int descriptor : streams)
      {
	unmark_fd_no_cloexec (descriptor);
	::close (descriptor);
      }
  };

  /* crgdb sets CRDIR to the toolset.  The shell reads the options and ARGS, as
     for a native program; it is bash, since sh knows only ten descriptors.  */
  const char *toolset = getenv ("CRDIR");
  std::string crsim
      = toolset != nullptr ? std::string (toolset) + "/bin/crsim" : "crsim";
  std::string script = string_printf (
      "exec %d<&0 <&%d >&%d 2>&%d; exec %s --gdb=fd:%d %s -- %s %s",
      protocol_descriptor, streams[0], streams[1], streams[2],
      shell_word (crsim).c_str (), protocol_descriptor, crsim_options.c_str (),
      shell_word (program).c_str (), args.c_str ());
  std::string connect = "target remote | exec bash -c " + shell_word (script);

  auto quietly = make_scoped_restore (&start_remote_for_run, true);
  execute_command (connect.c_str (), 0);
  current_inferior ()->push_target (this);
  clear_proceed_status (0);
}

void _initialize_cr16_crsim ();
void
_initialize_cr16_crsim ()
{
  static crsim_target the_target;

  set_native_target (&the_target);
  add_setshow_string_noescape_cmd (
      "crsim-options", class_run, &crsim_options,
      _ ("Set the options with which \"run\" starts crsim."),
	_ ("Show the options with which \"run\" starts crsim."),
	  _ ("The shell reads them.  See \"crsim --help\"."), nullptr, nullptr,
	    &setlist, &showlist);
}
